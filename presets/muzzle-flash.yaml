about: The flash at a gun's mouth
family: stars
size: 32x32
pivot: [16, 30]
frames: 7
fps: 24
layers:
  - &flash { effect: flash, shape: burst, at: [0, 0], radius: 29, spread: 58, count: 3, onlyIf: flat }
  - &bold
    <<: *flash
    onlyIf: bold
    minSize: 21
    spread: 76
    belly: 0.46
    thickness: 1.15
    at: [0, -0.6]
    radius: 28.5
    start: 0f
    poses: [{ size: 0.55, heat: -1 }, {}]
  # Its spikes then fly apart.
  - <<: *bold
    spread: 91
    radius: 26
    start: 2f
    poses: [{ gap: 0.24 }, { gap: 0.42, heat: 1 }, { gap: 0.6, heat: 1 }, { gap: 0.76, heat: 2 }]
  # A small fan would be an anchor, so it is a long star that leaps from the mouth.
  - &small
    effect: flash
    shape: star
    onlyIf: bold
    minSize: 15
    maxSize: 20
    at: [0, -12.8]
    radius: 13.6
    angle: 90
    squash: 0.3
    thickness: 1.25
    start: 1f
    poses: [{}, { hole: 0.5 }, { gap: 0.3, heat: 1 }, { gap: 0.5, heat: 2 }]
  - { <<: *small, at: [0, -9.3], radius: 9, squash: 0, start: 0f, poses: [{ heat: -1 }] }
  # The smallest star would look as it does from behind, so this is a drawn tongue.
  - effect: flash
    shape: muzzle-tiny.png
    onlyIf: bold
    maxSize: 14
    at: { keys: [[0, -8], [0, -14], [0, -14], [0, -17], [0, -20], [0, -20], [0, -20]] }
    radius: 15
    start: 0f
    poses: [{ size: 0.6, heat: -1 }, {}, { size: 0.9, heat: 1 }, { size: 0.72, heat: 1 }, { size: 0.55, heat: 2 }]
