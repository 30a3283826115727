version: 2
picture: ../../art/hall.png
style: smooth
frames: 2
bump: true
table: ../../art/shades.png
layers:
  - { effect: light, at: [80, 48] }
