about: Three claws that rake across a target
family: slashes
size: 48x48
frames: 7
fps: 15
layers:
  - &claws
    effect: flash
    shape: slash
    at: [-16, 15]
    radius: 35.5
    angle: 45
    spread: 112
    count: 3
    thickness: 1.15
    colors: pink
    onlyIf: flat
  - &bold
    <<: *claws
    onlyIf: bold
    minSize: 21
    at: [-5, 5]
    radius: 27
    spread: 150
    squash: 0.6
    thickness: 1.7
    poses:
      - { size: 0.6, heat: -1 }
      - {}
      - { hole: 0.25 }
      - { hole: 0.45, heat: 1 }
      - { hole: 0.7, heat: 1 }
      - { hole: 0.88, heat: 2 }
  # A small one has no room to curve.
  - { <<: *bold, minSize: 1, maxSize: 20, at: [0, 0], radius: 29, squash: 1, thickness: 1.9 }
