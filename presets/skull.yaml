about: A skull that flares and burns away
family: magic
size: 42x42
frames: 7
fps: 12
layers:
  - &skull { effect: flash, shape: skull.png, at: [0, 0], radius: 19, colors: poison, minSize: 20 }
  - { <<: *skull, shape: skull-small.png, radius: 19, minSize: 1, maxSize: 19 }
