about: One long gleam on a blade or an eye
family: stars
size: 48x48
frames: 7
fps: 15
layers:
  - { effect: flash, shape: star, at: [0, 0], radius: 22, angle: 90, thickness: 0.9, colors: ice }
