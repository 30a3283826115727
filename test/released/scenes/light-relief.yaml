version: 1
picture: ../art/dungeon.png
frames: 4
layers:
  - { effect: light, color: "#ff7848", radius: 62, ambient: 0.12, heightMap: ../art/dungeon-height.png }
  - { effect: light, color: "#48a8ff", at: [130, 50], radius: 50, ambient: 0.18 }
