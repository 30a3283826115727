version: 2
picture: ../../art/many-colors.png
frames: 2
layers:
  - { effect: light, at: [48, 40], radius: 30 }
