version: 2
size: 96x72
frames: 8
background: "#000000"
layers:
  - { effect: sparks, at: [40, 56], width: 20, height: 40, wind: 0.6, angle: 20, opacity: 0.7, colors: ice, amount: 3 }
