version: 2
picture: ../../art/hall.png
frames: 8
layers:
  - { effect: fire, at: [40, 70], height: 20, cast: 36, castColor: "#80ff80" }
