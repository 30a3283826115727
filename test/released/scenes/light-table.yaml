version: 1
picture: ../art/hall.png
layers:
  - { effect: light, at: [80, 48], table: ../art/shades.png }
