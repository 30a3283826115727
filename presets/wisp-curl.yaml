about: A wisp that snakes up, and winds itself away
family: flames
size: 28x32
pivot: [13, 26]
frames: 9
fps: 15
layers:
  # The gleam that it starts from.
  - { effect: flash, shape: star, at: [3, -5], radius: 7, end: 1f, colors: ice, onlyIf: flat }
  # Its tail is a longer, cooler stroke on the same path. Travel runs across, and lift up.
  - &tail
    effect: particles
    shape: spark
    burst: true
    count: 1
    variety: 0
    at: [-11, 0]
    angle: 90
    height: 20
    radius: 3.3
    tail: 0.42
    travel:
      [
        0.8,
        0.56,
        0.33,
        0.23,
        0.3,
        0.55,
        0.8,
        0.93,
        0.9,
        0.73,
        0.54,
        0.37,
        0.28,
        0.28,
        0.36,
        0.45,
        0.55,
        0.6,
        0.6,
        0.58,
        0.57,
      ]
    lift:
      [
        0,
        0,
        0.08,
        0.23,
        0.4,
        0.5,
        0.62,
        0.78,
        0.97,
        1.09,
        1.12,
        1.06,
        0.95,
        0.84,
        0.76,
        0.74,
        0.78,
        0.82,
        0.88,
        0.93,
        0.95,
      ]
    grow: [0, 0.6, 0.85, 1, 0.95, 0.85, 0.7, 0.5, 0.3]
    heat: [0.7, 0.7, 0.58, 0.5, 0.4, 0.2]
    colors: ice
  - {
      <<: *tail,
      radius: 3.7,
      tail: 0.17,
      grow: [0, 0.65, 0.85, 1, 0.8, 0.6, 0.4, 0, 0],
      heat: [1.3, 1.2, 1.1, 1, 0.8, 0.6],
    }
  # A bold one starts as a bead where its path does, since a larger gleam would jump to the stroke.
  - { <<: *tail, onlyIf: bold, end: 1f, radius: 2.8, tail: 0, grow: 1, heat: 1.3 }
