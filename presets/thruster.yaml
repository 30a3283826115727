about: A rocket's exhaust, hard and narrow
family: jets
size: 20x40
pivot: [10, 6]
facing: 180
frames: 6
fps: 24
layers:
  - &flame
    effect: particles
    onlyIf: flat
    at: [0, 0]
    angle: 180
    height: 29
    shape: flame
    radius: 7
    count: 14
    life: 0.22
    spread: 7
    variety: 0.35
    tail: 0.08
    travel: [0, 1]
    grow: [0.68, 1, 0.92, 0.72, 0.5, 0.32, 0.16]
    heat: [0.48, 0.42, 0.3]
    colors: blue
  - { <<: *flame, height: 22, radius: 5.2, spread: 4, heat: [0.8, 0.68, 0.6], seed: 1 }
  - { <<: *flame, height: 14, radius: 3.6, spread: 0, heat: [1.3, 1.1], seed: 2 }
  # A bold one comes to a point, and throbs.
  - {
      effect: fire,
      onlyIf: bold,
      shape: ball,
      at: [0, 1],
      angle: 180,
      height: 29.5,
      width: 14,
      turbulence: 0.75,
      colors: ["#2478f0", "#38c0ff", "#9cf0ff", "#ffffff"],
    }
