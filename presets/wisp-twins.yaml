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
      colors: purple,
    }
  - &tall
    effect: particles
    minSize: 24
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
  # Bold ones are a round head with a short tail, which winds in and shrinks to a bead.
  - &boldTall
    <<: *tall
    minSize: 1
    maxSize: 23
    radius: 3.9
    tail: 0.3
    travel: [0.8, 0.3, 0.55, 0.8, 0.85, 0.8, 0.7, 0.62, 0.6]
    swirl: [260, 265, 295, 345, 400, 445, 470, 480, 484]
    lift: [0, 1.1, 1.9, 2.1, 2.15, 2.2, 2.25, 2.35, 2.5]
    grow: [0, 0.85, 1, 1, 1, 0.92, 0.76, 0.5, 0.2]
    heat: [0.8, 0.6, 0.6, 0.58, 0.42, 0.38, 0.2]
  - &boldShort
    <<: *boldTall
    at: [-6, 0]
    height: 6.5
    radius: 3.3
    flip: true
    lift: [0, 0.6, 1.1, 1.3, 1.35, 1.4, 1.5, 1.7, 1.9]
    grow: [0, 0.85, 1, 1, 1, 0.85, 0.6, 0.3, 0]
  - { <<: *boldShort, tail: 0.14, grow: [0, 0.6, 0.7, 0.7, 0.5, 0, 0, 0, 0], heat: *white }
  - { <<: *boldTall, tail: 0.14, grow: [0, 0.6, 0.72, 0.72, 0.62, 0.42, 0, 0, 0], heat: *white }
