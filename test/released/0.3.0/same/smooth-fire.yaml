version: 2
size: 96x72
frames: 8
background: "#000000"
style: smooth
layers:
  - { effect: fire, height: 20 }
  - { effect: fire, at: [30, 50], height: 24, angle: 60, colors: ice }
  - { effect: smoke, at: [70, 50], height: 30 }
  - { effect: sparks, at: [70, 50], height: 30 }
