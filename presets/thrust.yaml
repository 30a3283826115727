about: A spear's stab, with the air parting round it
family: slashes
size: 36x56
pivot: [18, 54]
frames: 8
fps: 18
layers:
  - &air
    effect: flash
    shape: slash
    at: [-2, -22]
    radius: 23
    angle: -72
    spread: 170
    squash: 0.55
    thickness: 0.8
    start: 1f
    minSize: 16
    onlyIf: flat
    colors: blue
  - { <<: *air, at: [2, -22], angle: 72, flip: true, seed: 1 }
  - &spear
    effect: flash
    at: [0, 0]
    radius: 52
    spread: 0
    count: 1
    thickness: 0.95
    belly: 0.66
    start: 0f
    onlyIf: flat
    colors: blue
  # A bold one is a barbed head that drives forward, and ends as a star where its point lands.
  - &head
    effect: flash
    shape: spear.png
    onlyIf: bold
    minSize: 21
    at: { keys: [[0, -19], [0, -22], [0, -24], [0, -28], [0, -28], [0, -28], [0, -28], [0, -28]] }
    radius: 24
    start: 0f
    colors: blue
    poses: [{ size: 0.7, heat: -1 }, { size: 0.85 }, {}, { size: 0.85 }]
  - { <<: *head, shape: spear-small.png, minSize: 15, maxSize: 20 }
  - &star
    <<: *head
    shape: star
    at: [0, -32]
    radius: 16
    start: 4f
    poses: [{}, { hole: 0.6 }, { gap: 0.36, heat: 1 }]
  - { <<: *star, minSize: 1, maxSize: 20, poses: [{}, { size: 0.8, heat: 1 }, { size: 0.56, heat: 2 }] }
  - { <<: *head, shape: spear-tiny.png, minSize: 1, maxSize: 14 }
