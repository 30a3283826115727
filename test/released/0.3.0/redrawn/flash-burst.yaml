version: 2
size: 96x72
frames: 12
background: "#000000"
layers:
  - { effect: flash, at: [44, 40], radius: 26, spread: 60, pair: 140, gather: true, impact: true, squash: 0.3 }
