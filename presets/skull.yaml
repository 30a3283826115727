about: A skull that flares and burns away
family: magic
size: 42x42
frames: 7
fps: 12
layers:
  - { effect: flash, shape: skull.png, at: [0, 0], radius: 19, colors: poison }
