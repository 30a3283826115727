version: 1
picture: ../art/hall.png
frames: 4
layers:
  - { effect: light, glow: 8-10, radius: { flicker: 40, amount: 6 } }
