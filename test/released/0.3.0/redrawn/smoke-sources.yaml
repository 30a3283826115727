version: 2
size: 96x72
frames: 8
background: "#000000"
layers:
  - { effect: smoke, at: { keys: [[20, 56], [76, 56]] }, height: 24, trail: 0.1 }
  - { effect: smoke, from: left, height: 16 }
