about: Two rings that follow one another out over water
family: rings
size: 64x42
frames: 10
fps: 14
layers:
  - &ring { effect: flash, shape: ring, at: [0, 0], radius: 30, squash: 0.4, thickness: 0.8, start: 0f, colors: ice }
  - { <<: *ring, radius: 23, thickness: 0.7, start: 3f, seed: 1, minSize: 21 }
