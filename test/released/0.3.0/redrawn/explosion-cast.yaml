version: 2
picture: ../../art/hall.png
frames: 8
layers:
  - { effect: explosion, radius: 16, cast: 60, castColor: "#40ff40", squash: 0.5 }
