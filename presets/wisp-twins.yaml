about: Two wisps that shoot up, part and roll outward
family: flames
size: 32x32
pivot: [15, 26]
frames: 8
fps: 15
layers:
  # The splash that they start from.
  - {
      effect: flash,
      shape: burst,
      at: [0, 2],
      radius: 11,
      spread: 80,
      count: 2,
      thickness: 0.95,
      end: 2f,
      onlyIf: flat,
      colors: purple,
    }
  - &tall
    effect: particles
    onlyIf: flat
    shape: spark
    burst: true
    count: 1
    variety: 0
    at: [6, 0]
    height: 7
    radius: 2.9
    tail: 0.42
    travel: [0.95, 0.15, 0.6, 0.85, 0.85, 0.8, 0.7, 0.55, 0.4]
    swirl: [260, 265, 295, 350, 420, 490, 560, 630, 700]
    lift: [0, 1.1, 2, 2.2, 2.25, 2.3, 2.3, 2.4, 2.5]
    grow: [0, 1, 1, 0.9, 0.65, 0.35]
    heat: [0.8, 0.6, 0.58, 0.42, 0.38, 0.3]
    colors: purple
  - &short {
      <<: *tall,
      at: [-6, 0],
      height: 6.5,
      radius: 2.5,
      flip: true,
      lift: [0, 0.6, 1.2, 1.45, 1.5, 1.55, 1.6, 1.7, 1.9],
    }
  - { <<: *short, tail: 0.28, grow: &head [0, 1.15, 1.15, 0.9, 0, 0], heat: &white [1.3, 1.25, 1.1, 0.8, 0.6] }
  - { <<: *tall, tail: 0.28, grow: *head, heat: *white }
  # Bold ones are mirror images, which part, close in and roll outward into a heart.
  - &right
    effect: particles
    onlyIf: bold
    shape: spark
    burst: true
    count: 1
    variety: 0
    at: [0, 0]
    angle: 90
    height: 12.5
    radius: 3
    tail: 0.4
    travel: [0, 0.3, 0.48, 0.46, 0.3, 0.22, 0.3, 0.52, 0.78, 0.92, 0.9, 0.74, 0.56, 0.5, 0.58]
    lift: [0, 0.08, 0.36, 0.68, 0.98, 1.28, 1.55, 1.7, 1.64, 1.4, 1.12, 0.95, 0.98, 1.14, 1.26]
    grow: [1.1, 1, 1, 1, 1, 0.95, 0.8, 0.6]
    heat: [0.75, 0.6, 0.6, 0.6, 0.6, 0.58, 0.5]
    colors: purple
  - &left { <<: *right, angle: 270 }
  - { <<: *right, tail: 0.2, grow: &core [0.6, 0.7, 0.7, 0.7, 0.6, 0.5, 0, 0], heat: *white }
  - { <<: *left, tail: 0.2, grow: *core, heat: *white }
