version: 1
picture: ../art/desert.png
frames: 4
layers:
  - { effect: haze, height: 56 }
