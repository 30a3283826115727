version: 2
size: 64x64
background: none
layers:
  - { effect: burn, sprite: ../../art/ghost.gif, reverse: true }
