version: 2
size: 96x72
frames: 2
background: "#000000"
layers:
  - { effect: halo, sprite: ../../art/ghost.gif, shape: bubble }
