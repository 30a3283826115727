version: 2
size: 96x72
frames: 12
background: "#000000"
layers:
  - { effect: burn, sprite: ../../art/ghost.gif, at: [30, 40], reverse: true }
