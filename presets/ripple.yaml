about: Two rings that follow one another out over water
family: rings
size: 64x42
frames: 10
fps: 14
layers:
  - &ring {
      effect: flash,
      shape: ring,
      at: [0, 0],
      radius: 30,
      squash: 0.4,
      thickness: 0.8,
      start: 0f,
      colors: ice,
      onlyIf: flat,
    }
  - { <<: *ring, radius: 23, thickness: 0.7, start: 3f, seed: 1, minSize: 21 }
  # Bold rings widen at an even pace, and the inner one is gone first, so that none seems to shrink back.
  - &bold
    <<: *ring
    onlyIf: bold
    squash: 0.34
    thickness: 1
    poses:
      - { size: 0.28, heat: -1 }
      - { size: 0.52, hole: 0.5, heat: -1 }
      - { size: 0.66, hole: 0.64 }
      - { size: 0.79, hole: 0.76 }
      - { size: 0.94, hole: 0.86 }
      - { hole: 0.92, heat: 1, gap: 0.14 }
      - { hole: 0.94, heat: 1, gap: 0.4 }
      - { hole: 0.96, heat: 2, gap: 0.68 }
  - <<: *bold
    minSize: 21
    start: 4f
    poses:
      [{ size: 0.3, hole: 0.6 }, { size: 0.48, hole: 0.88, heat: 1 }, { size: 0.62, hole: 0.94, heat: 1, gap: 0.4 }]
