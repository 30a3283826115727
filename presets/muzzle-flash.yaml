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
  # A small one has room for all its bands only at full size, so its white frames come before that.
  - <<: *bold
    minSize: 1
    maxSize: 20
    poses:
      - { size: 0.55, heat: -1 }
      - { size: 0.86 }
      - {}
      - { gap: 0.2, heat: 1 }
      - { gap: 0.4, heat: 1 }
      - { gap: 0.56, heat: 2 }
