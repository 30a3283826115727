version: 2
picture: ../../art/hall.png
layers:
  - { effect: explosion, radius: 16, cast: 50, castColor: "#80ff80" }
