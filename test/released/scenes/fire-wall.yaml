version: 1
picture: ../art/hall.png
frames: 6
layers:
  - { effect: fire, height: 40, wind: 0.3 }
