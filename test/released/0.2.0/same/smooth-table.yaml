version: 2
picture: ../../art/hall.png
style: smooth
table: ../../art/shades.png
layers:
  - { effect: light, at: [80, 48] }
