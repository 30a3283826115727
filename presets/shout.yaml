about: Waves of sound that widen away from a mouth
family: rings
size: 60x42
pivot: [30, 33]
frames: 9
fps: 15
layers:
  - &wave
    effect: flash
    shape: ring
    at: [0, 0]
    radius: 28
    spread: 200
    thickness: 1.3
    start: 0f
    onlyIf: flat
    colors: holy
  - { <<: *wave, radius: 22, spread: 180, thickness: 1.15, start: 2f, seed: 1 }
  # A bold one is crescents that leave the mouth in turn, and snap as they thin.
  - &bold
    <<: *wave
    onlyIf: bold
    minSize: 21
    at: [0, 6]
    radius: 35.5
    spread: 100
    thickness: 1
    poses:
      - { size: 0.4, hole: 0.3, heat: -1 }
      - { size: 0.62, hole: 0.5 }
      - { size: 0.8, hole: 0.62 }
      - { size: 0.92, hole: 0.76 }
      - { hole: 0.86, heat: 1 }
      - { hole: 0.9, heat: 1, gap: 0.4 }
  - { <<: *bold, start: 2f, radius: 30, spread: 110 }
  # A small box has room for one wave, which snaps in two.
  - &small {
      <<: *bold,
      minSize: 1,
      maxSize: 20,
      at: [0, 3],
      radius: 28.5,
      spread: 172,
      poses:
        [
          { size: 0.4, heat: -1 },
          { size: 0.72, hole: 0.35 },
          { size: 0.88, hole: 0.45 },
          { hole: 0.66 },
          { hole: 0.7, heat: 1, gap: 0.25 },
          { hole: 0.86, heat: 1, gap: 0.6 },
        ],
    }
