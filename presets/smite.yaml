about: A spear of light falls, and splashes on the ground
family: magic
size: 48x56
pivot: [24, 46]
frames: 9
fps: 15
layers:
  - effect: flash
    shape: ring
    at: [0, 0]
    radius: 22
    squash: 0.7
    thickness: 1.2
    start: 2f
    minSize: 21
    colors: holy
  - &spear
    effect: flash
    shape: burst
    at: [0, -43]
    radius: 45
    angle: 180
    spread: 0
    count: 1
    thickness: 1.05
    belly: 0.7
    start: 0f
    minSize: 21
    colors: holy
  - { <<: *spear, end: 3f, poses: [{ size: 0.5, heat: -1 }, {}, { gap: 0.3 }], thickness: 1.6, minSize: 1, maxSize: 20 }
  - &splash
    effect: flash
    shape: burst
    at: [0, 0]
    radius: 32
    spread: 90
    count: 3
    thickness: 0.95
    onlyIf: flat
    start: 2f
    minSize: 21
    colors: holy
  # A flat ring of a few pixels would be a box, so a small one lands as a star.
  - effect: flash
    shape: star
    at: [0, -14]
    radius: 22
    thickness: 0.85
    start: 3f
    maxSize: 20
    colors: holy
    poses: [{ size: 0.7, heat: -1 }, {}, { size: 0.82, heat: 1 }, { size: 0.6, heat: 1 }, { size: 0.36, heat: 2 }]
  # In a small bold box the splash would tangle with the spear and the ring.
  - { <<: *splash, onlyIf: bold, minSize: 24 }
