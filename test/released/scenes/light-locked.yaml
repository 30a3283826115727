version: 1
picture: ../art/falls.png
frames: 4
lock: true
layers:
  - { effect: light, ambient: 0.3 }
