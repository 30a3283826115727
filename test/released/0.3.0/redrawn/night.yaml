version: 2
picture: ../../art/hall.png
frames: 2
night: ../art/hall-night.png
layers:
  - { effect: light, at: [50, 48], radius: 40, color: "#ffc070", squash: 0.5 }
