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
  # A bold one is a fan of fat tongues, which a jet feeds and runs through.
  - { <<: *jet, onlyIf: bold, minSize: 24 }
  - { <<: *jet, onlyIf: bold, maxSize: 23, height: 36, spread: 44 }
  - &tongue {
      effect: fire,
      onlyIf: bold,
      maxSize: 23,
      shape: ball,
      at: [29, -6],
      angle: 58,
      height: 36,
      width: 23,
      colors: ["#d8381e", "#f7771e", "#ffb938", "#fffbe0"],
      turbulence: 1.3,
    }
  - { <<: *tongue, at: [29, 5], angle: 122, height: 34, seed: 1 }
  - { <<: *tongue, at: [28, 0], angle: 90, height: 35, width: 22, seed: 2 }
  - &core
    effect: particles
    onlyIf: bold
    maxSize: 23
    at: [0, 0]
    angle: 90
    height: 34
    shape: flame
    radius: 8.4
    count: 8
    life: 0.375
    spread: 40
    variety: 0.2
    tail: 0.25
    travel: [0, 1]
    grow: [0.2, 0.5, 0.85, 1, 0.9, 0.4]
    heat: 0.65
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
  - { <<: *core, grow: [0.15, 0.3, 0.45, 0.5, 0.3, 0], heat: 1.1 }
