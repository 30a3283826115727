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
  - { <<: *ring, radius: 23, thickness: 0.7, start: 3f, seed: 1, minSize: 14 }
  # Bold rings widen at an even pace, and the inner one is gone first, so that none seems to shrink back.
  - &bold
    <<: *ring
    onlyIf: bold
    squash: 0.36
    thickness: 1
    poses:
      - { size: 0.44, heat: -1 }
      - { size: 0.56, hole: 0.4 }
      - { size: 0.72, hole: 0.56 }
      - { size: 0.86, hole: 0.68 }
      - { hole: 0.78 }
      - { hole: 0.92, gap: 0.1 }
      - { hole: 0.94, heat: 1, gap: 0.3 }
      - { hole: 0.96, heat: 1, gap: 0.56 }
  - <<: *bold
    minSize: 21
    start: 4f
    poses: [{ size: 0.26 }, { size: 0.46, hole: 0.56 }, { size: 0.62, hole: 0.92 }]
