version: 2
picture: ../../art/hall.png
frames: 40
layers:
  - {
      effect: explosion,
      name: blast,
      at: [66, 56],
      radius: 24,
      colors: blue,
      mask: ../../art/left.png,
      start: 0.25,
      end: 0.75,
      seed: 2,
    }
  - { effect: explosion, hidden: true }
