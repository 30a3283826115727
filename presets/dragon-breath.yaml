about: A wide cone of fire that sheds sparks and smoke
family: jets
size: 72x64
pivot: [8, 34]
facing: 90
frames: 12
fps: 16
layers:
  - effect: particles
    minSize: 24
    ownColors: true
    sharesOutline: true
    at: [0, 0]
    angle: 90
    height: 55
    shape: puff
    radius: 9
    count: 12
    life: 0.75
    spread: 44
    travel: [0, 0.4, 0.7, 0.88, 1]
    grow: [0, 0, 0.6, 1, 1, 0.6]
    heat: [1, 0.9]
    wear: [0, 0, 0, 0, 0.35, 0.9]
    lift: [0, 0, 0.02, 0.08]
    colors: ["#3e2c3c", "#5e4450"]
  - &jet { effect: fire, at: [0, 0], angle: 90, height: 49, width: 6, spread: 52, onlyIf: flat }
  # A bold one is gouts that roll out of a thin jet and shrink. Each hotter coat is the same gouts, smaller.
  - { <<: *jet, onlyIf: bold, minSize: 24 }
  - { <<: *jet, onlyIf: bold, maxSize: 23, spread: 20 }
  - &coat
    effect: particles
    onlyIf: bold
    maxSize: 23
    at: [0, 0]
    angle: 90
    height: 56
    shape: flame
    radius: 13
    count: 6
    life: 0.5
    spread: 44
    variety: 0.1
    tail: 0.3
    travel: [0, 0.3, 0.56, 0.8, 1]
    grow: [0.3, 0.6, 0.9, 1, 0.72, 0.15]
    heat: 0.25
  - { <<: *coat, grow: [0.3, 0.52, 0.72, 0.76, 0.4, 0], heat: 0.45 }
  - { <<: *coat, grow: [0.25, 0.42, 0.54, 0.46, 0, 0], heat: 0.65 }
  - { <<: *coat, grow: [0.2, 0.3, 0.32, 0, 0, 0], heat: 1.1 }
  - {
      effect: particles,
      minSize: 32,
      at: [0, 0],
      angle: 90,
      height: 56,
      shape: spark,
      radius: 1.2,
      count: 6,
      life: 0.5,
      spread: 56,
      tail: 0.08,
      grow: [0, 1, 1, 0.5],
      heat: [1, 0.9, 0.4],
    }
