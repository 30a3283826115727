about: Two cuts that cross, one just after the other
family: slashes
size: 48x48
frames: 8
fps: 16
layers:
  - effect: flash
    shape: slash
    at: [-2, 2]
    radius: 26
    angle: 42
    spread: 170
    squash: 0.7
    thickness: 0.95
    start: 0f
    onlyIf: flat
  - effect: flash
    shape: slash
    at: [2, 2]
    radius: 26
    angle: -50
    spread: 170
    squash: 0.7
    thickness: 1.1
    flip: true
    start: 1f
    seed: 1
    onlyIf: flat
  # Bold cuts are straight, and once both have fallen they are one even cross.
  - &first
    effect: flash
    shape: slash
    onlyIf: bold
    at: [0, 0]
    radius: 30
    angle: 45
    spread: 180
    squash: 1
    thickness: 1.3
    belly: 0.5
    start: 0f
    poses: [{ size: 0.55, heat: -1 }, {}]
  - <<: *first
    angle: 0
    pair: 90
    start: 2f
    poses:
      - {}
      - { heat: 1 }
      - { hole: 0.3, heat: 1, gap: 0.16 }
      - { hole: 0.5, heat: 1, gap: 0.34 }
      - { hole: 0.9, heat: 2, gap: 0.5 }
