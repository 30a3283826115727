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
  # A bold one is crescents that leave the mouth in turn, and thin as they widen.
  - &bold
    <<: *wave
    onlyIf: bold
    at: [0, 2]
    radius: 28.5
    spread: 172
    thickness: 1
    poses:
      - { size: 0.44, hole: 0.35, heat: -1 }
      - { size: 0.68, hole: 0.45 }
      - { size: 0.86, hole: 0.55 }
      - { hole: 0.7 }
      - { hole: 0.86 }
  - <<: *bold
    start: 3f
    poses:
      - { size: 0.34, hole: 0.3, heat: -1 }
      - { size: 0.49, hole: 0.5, heat: -1 }
      - { size: 0.74, hole: 0.55 }
      - { size: 0.94, hole: 0.72 }
      - { hole: 0.88, heat: 1 }
