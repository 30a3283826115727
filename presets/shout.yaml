about: Waves of sound that widen away from a mouth
family: rings
size: 60x42
pivot: [30, 33]
frames: 9
fps: 15
layers:
  - &wave { effect: flash, shape: ring, at: [0, 0], radius: 28, spread: 200, thickness: 1.3, start: 0f, colors: holy }
  - { <<: *wave, radius: 22, spread: 180, thickness: 1.15, start: 2f, seed: 1 }
