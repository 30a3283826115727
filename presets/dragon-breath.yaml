about: A wide cone of fire that sheds sparks and smoke
family: jets
size: 72x64
pivot: [8, 34]
facing: 90
frames: 12
fps: 16
layers:
  - effect: particles
    onlyIf: flat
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
  - { effect: fire, at: [0, 0], angle: 90, height: 49, width: 6, spread: 52, onlyIf: flat }
  - {
      effect: particles,
      onlyIf: flat,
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
  - { effect: fire, at: [-1, -2], angle: 90, height: 60, width: 6, spread: 48, onlyIf: bold }
