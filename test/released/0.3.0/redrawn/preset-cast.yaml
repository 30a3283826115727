version: 2
picture: ../../art/hall.png
frames: 8
layers:
  - { preset: fireball, at: { keys: [[40, 50], [110, 50]] }, trail: 0.2, cast: 50, castColor: "#40ff40", squash: 0.5 }
