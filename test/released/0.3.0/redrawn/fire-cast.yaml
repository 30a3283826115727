version: 2
picture: ../../art/hall.png
frames: 4
layers:
  - { effect: fire, from: ../../art/window.png, height: 20, cast: 50, castColor: "#80ff80", squash: 0.5 }
