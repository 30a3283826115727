about: Rings that follow one another out over water
family: rings
size: 80x42
frames: 9
fps: 12
layers:
  - { effect: flash, shape: ring, at: [0, 0], radius: 38, count: 3, squash: 0.55, thickness: 1.1, colors: ice }
