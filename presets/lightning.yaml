about: A bolt that strikes the ground twice
family: bolts
size: 62x64
pivot: [31, 56]
frames: 8
fps: 15
layers:
  - &bolt
    effect: flash
    shape: bolt
    at: [0, 0]
    radius: 55
    thickness: 0.62
    belly: 0.2
    start: 0f
    colors: blue
    onlyIf: flat
  - effect: flash
    at: [0, 2]
    radius: 21
    spread: 150
    count: 5
    thickness: 0.8
    belly: 0.3
    start: 1f
    colors: blue
    onlyIf: flat
    minSize: 20
  - { <<: *bolt, onlyIf: bold, at: [0, -10], radius: 44.5, thickness: 1.3, minSize: 21 }
  - { <<: *bolt, onlyIf: bold, at: [0, 4], radius: 56, thickness: 1.3, maxSize: 20 }
  # The ring is in front of the bolt's point, so that they do not tangle.
  - effect: flash
    shape: ring
    onlyIf: bold
    minSize: 21
    at: [0, -4]
    radius: 28
    squash: 0.66
    start: 1f
    colors: blue
    poses:
      - { size: 0.5, heat: -1 }
      - { size: 0.7 }
      - { size: 0.85, hole: 0.4 }
      - { hole: 0.7 }
      - { hole: 0.88, heat: 1 }
      - { hole: 0.9, heat: 1, gap: 0.25 }
