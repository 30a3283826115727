about: Waves of sound that widen away from a mouth
family: rings
size: 60x42
pivot: [30, 33]
frames: 9
fps: 15
layers:
  - &wave {
      effect: flash,
      shape: ring,
      at: [0, 0],
      radius: 28,
      spread: 200,
      thickness: 1.3,
      start: 0f,
      minSize: 24,
      colors: holy,
    }
  - { <<: *wave, radius: 22, spread: 180, thickness: 1.15, start: 2f, seed: 1 }
  # Small ones are thin from the start, so that they stay apart.
  - &small
    <<: *wave
    at: [0, 4]
    radius: 32
    spread: 124
    thickness: 1
    minSize: 1
    maxSize: 23
    poses:
      - { size: 0.36, hole: 0.4, heat: -2 }
      - { size: 0.56, hole: 0.58, heat: -1 }
      - { size: 0.78, hole: 0.7, heat: -1 }
      - { hole: 0.78 }
      - { hole: 0.88, heat: 1 }
  - { <<: *small, start: 3f }
