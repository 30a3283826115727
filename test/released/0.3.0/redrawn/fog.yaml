version: 2
picture: ../../art/hall.png
frames: 4
layers:
  - { effect: fog, height: 70, color: "#80ff80", wind: -0.8, opacity: 0.9 }
