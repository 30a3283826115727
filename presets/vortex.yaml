about: Curved blades that whirl outward
family: rings
size: 48x48
frames: 7
fps: 15
layers:
  - &blades
    effect: flash
    shape: burst
    at: [0, 0]
    radius: 22
    count: 5
    curl: 0.42
    thickness: 0.8
    colors: poison
    onlyIf: flat
  - { <<: *blades, onlyIf: bold, minSize: 24 }
  - { <<: *blades, onlyIf: bold, count: 3, curl: 0.56, thickness: 1, minSize: 21, maxSize: 23 }
  - <<: *blades
    onlyIf: bold
    maxSize: 20
    count: 2
    curl: 0.8
    thickness: 1.1
    poses:
      - { size: 0.4, heat: -1 }
      - { size: 0.86, hole: 0.3 }
      - { hole: 0.55 }
      - { gap: 0.3 }
      - { gap: 0.44, heat: 1 }
      - { gap: 0.58, heat: 2 }
