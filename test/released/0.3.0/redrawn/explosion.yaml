version: 2
size: 96x72
frames: 8
background: "#000000"
layers:
  - { effect: explosion, shape: ground, at: [36, 56], radius: 22, colors: ice, outline: "#ff0000" }
