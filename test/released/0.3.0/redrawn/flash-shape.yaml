version: 2
picture: ../../art/hall.png
frames: 8
layers:
  - { effect: flash, shape: ../../art/cross.png, radius: 18, cast: 50, castColor: "#4080ff" }
