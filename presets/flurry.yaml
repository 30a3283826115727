about: A swing, a backswing and a heavier third, each clear of the last
family: slashes
size: 56x56
frames: 15
fps: 24
layers:
  - &swing {
      effect: flash,
      shape: slash,
      at: [0, -2],
      radius: 24,
      angle: -25,
      spread: 250,
      squash: 0.2,
      thickness: 1.05,
      start: 0f,
    }
  - { <<: *swing, at: [0, 2], angle: 195, start: 4f, seed: 1 }
  - { <<: *swing, at: [0, 0], radius: 26, angle: 10, spread: 330, squash: 0, thickness: 1.3, start: 8f, seed: 2 }
