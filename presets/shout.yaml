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
  # A small flat one barks in spikes, and a fat crescent follows them out.
  - &small
    <<: *wave
    at: [0, -3]
    radius: 28
    spread: 168
    thickness: 1
    minSize: 1
    onlyIf: flat
    maxSize: 23
    start: 2f
    poses:
      - { size: 0.78, hole: 0.25 }
      - { size: 0.94, hole: 0.36 }
      - { hole: 0.52 }
      - { hole: 0.76, heat: 1 }
      - { hole: 0.9, heat: 2, gap: 0.3 }
  - effect: flash
    shape: burst
    onlyIf: flat
    maxSize: 23
    at: [0, 6]
    radius: 34
    spread: 100
    count: 3
    start: 0f
    end: 2f
    thickness: 1.3
    colors: holy
    poses: [{ size: 0.6, heat: -2 }, {}]
  - {
      <<: *small,
      at: [0, 7],
      start: 4f,
      poses:
        [
          { size: 0.6, hole: 0.2, heat: -1 },
          { size: 0.8, hole: 0.45 },
          { size: 0.92, hole: 0.7, heat: 1 },
          { hole: 0.9, heat: 2, gap: 0.4 },
        ],
    }
  # A bold one is crescents that leave the mouth in turn, and thin as they widen.
  - &bold
    <<: *small
    onlyIf: bold
    at: [0, 2]
    radius: 29
    start: 0f
    poses:
      - { size: 0.42, hole: 0.3, heat: -2 }
      - { size: 0.6, hole: 0.42, heat: -1 }
      - { size: 0.78, hole: 0.54 }
      - { size: 0.9, hole: 0.68 }
      - { size: 0.97, hole: 0.8, heat: 1 }
      - { hole: 0.88, heat: 1, gap: 0.2 }
      - { hole: 0.94, heat: 2, gap: 0.4 }
  - <<: *bold
    at: [0, 7]
    start: 3f
    poses:
      - { size: 0.42, hole: 0.4, heat: -1 }
      - { size: 0.6, hole: 0.58 }
      - { size: 0.72, hole: 0.86, heat: 1, gap: 0.2 }
