about: One straight, fast cut with a dark frame at the hit
family: slashes
size: 48x48
frames: 8
fps: 18
layers:
  - &cut
    effect: flash
    shape: slash
    at: [0, 0]
    radius: 27.5
    angle: 135
    spread: 170
    squash: 0.94
    thickness: 0.95
    belly: 0.5
    impact: true
    colors: ice
    onlyIf: flat
  - <<: *cut
    onlyIf: bold
    radius: 30
    spread: 180
    thickness: 1.35
    poses:
      - { size: 0.55, heat: -1 }
      - {}
      - { hole: 0.25 }
      - { hole: 0.5, heat: 1 }
      - { hole: 0.75, heat: 1 }
      - { hole: 1, heat: 2 }
