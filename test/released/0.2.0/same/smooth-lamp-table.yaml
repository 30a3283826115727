version: 2
picture: ../../art/hall.png
style: smooth
layers:
  - { effect: light, at: [80, 48], table: ../../art/shades.png, bump: true }
