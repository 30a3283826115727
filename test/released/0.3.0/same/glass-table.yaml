version: 2
picture: ../../art/hall.png
lock: true
frames: 2
layers:
  - { effect: glass, picture: ../../art/ghost.gif, table: ../../art/blends.png }
