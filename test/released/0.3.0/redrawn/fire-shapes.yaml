version: 2
size: 96x72
frames: 8
background: "#000000"
layers:
  - { effect: fire, shape: ball, at: { keys: [[20, 56], [76, 56]] }, height: 24, trail: 0.1 }
  - { effect: fire, at: [6, 16], angle: 90, height: 60, spread: 40 }
