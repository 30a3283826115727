about: A long jet of fire that curls up at its end
family: jets
size: 80x40
pivot: [9, 23]
facing: 90
frames: 12
fps: 20
layers:
  - &jet { effect: fire, at: [0, 0], angle: 90, height: 62, spread: 22, onlyIf: flat }
  - { <<: *jet, onlyIf: bold, minSize: 24 }
  # A bold jet feeds a ball of fire whose tongues tear off ahead, and its core runs through both.
  - { <<: *jet, onlyIf: bold, maxSize: 23, height: 42, spread: 28 }
  - {
      effect: fire,
      onlyIf: bold,
      maxSize: 23,
      shape: ball,
      at: [32, 0],
      angle: 90,
      height: 39,
      width: 25,
      colors: ["#d8381e", "#f7771e", "#ffb938", "#fffbe0"],
      turbulence: 1.4,
    }
  - &core
    effect: particles
    onlyIf: bold
    maxSize: 23
    at: [0, 0]
    angle: 90
    height: 41
    shape: flame
    radius: 7.4
    count: 7
    life: 0.3
    spread: 12
    variety: 0.2
    tail: 0.2
    travel: [0, 1]
    grow: [0.2, 0.5, 0.85, 1, 0.9, 0.4]
    heat: 0.65
  - { <<: *core, minSize: 21, grow: [0.15, 0.25, 0.45, 0.55, 0.5, 0], heat: 1.1 }
  - { <<: *core, maxSize: 20, height: 30, spread: 0, tail: 0, grow: [0.2, 0.3, 0.45, 0.3], heat: 1.1 }
