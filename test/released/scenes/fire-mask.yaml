version: 1
picture: ../art/hall.png
frames: 4
layers:
  - { effect: fire, from: ../art/ring.png, opacity: { keys: [1, 0.3] }, mask: ../art/left.png }
