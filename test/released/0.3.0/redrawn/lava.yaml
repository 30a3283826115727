version: 2
size: 96x72
frames: 4
background: "#000000"
layers:
  - { effect: lava, height: 24, width: 12, colors: poison, opacity: 0.8 }
