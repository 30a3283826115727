about: A small, hot head with a long trail, which falls to the right
family: flames
size: 48x48
pivot: [37, 37]
frames: 12
fps: 20
facing: 135
layers:
  # Streaks of speed, which also join the pieces of its tail.
  - effect: particles
    shape: spark
    at: [0, 0]
    angle: 315
    width: 11
    height: 46
    radius: 2.2
    count: 5
    life: 0.3
    spread: 0
    variety: 0.4
    tail: 0.45
    travel: [0, 1]
    grow: [1, 1, 0.8, 0.3]
    heat: [0.8, 0.6, 0.4, 0.15]
    minSize: 24
    onlyIf: flat
  - { effect: fire, shape: ball, at: [0, 0], angle: 315, height: 38, width: 16, minSize: 24, onlyIf: flat }
  - {
      effect: fire,
      shape: ball,
      at: [-2, -2],
      angle: 315,
      height: 40,
      width: 20,
      turbulence: 0.6,
      maxSize: 23,
      onlyIf: flat,
    }
  - {
      effect: fire,
      shape: ball,
      at: [-3, -3],
      angle: 315,
      height: 41,
      width: 21,
      turbulence: 0.9,
      onlyIf: bold,
      minSize: 21,
    }
  # At a slant, a small flame has no room for tongues. So it is a round head that sheds beads.
  - &beads {
      effect: particles,
      onlyIf: bold,
      maxSize: 20,
      at: [-2, -2],
      angle: 315,
      height: 36,
      shape: spark,
      radius: 5,
      count: 3,
      life: 0.3,
      spread: 22,
      variety: 0,
      tail: 0.2,
      travel: [0, 1],
      grow: [1.2, 1, 0.5],
      heat: [0.4, 0.2, 0.2],
    }
  - {
      <<: *beads,
      radius: 10.5,
      height: 34,
      count: 12,
      spread: 0,
      tail: 0.08,
      grow: [1, 0.72, 0.4, 0.05],
      heat: [0.45, 0.3, 0.2],
    }
  - { <<: *beads, radius: 7.5, height: 18, count: 12, spread: 0, tail: 0.08, grow: [1, 0.7, 0.3], heat: [1, 0.7, 0.5] }
