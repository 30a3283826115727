about: Rings that follow one another out over water
family: rings
size: 64x32
frames: 9
fps: 12
layers:
  - { effect: flash, shape: ring, at: [0, 0], radius: 26, count: 3, squash: 0.55, thickness: 0.75, colors: ice }
