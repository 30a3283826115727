version: 2
picture: ../../art/hall.png
lock: true
layers:
  - { effect: glass, picture: ../../art/ghost.gif, table: ../../art/blends.png }
