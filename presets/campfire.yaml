about: A wide fire, with smoke and sparks
family: flames
size: 32x48
pivot: [16, 42]
frames: 24
fps: 16
touches: [bottom]
layers:
  - { effect: smoke, at: [0, -11], height: 30, amount: 0.8, minSize: 12, ownColors: true }
  - { effect: sparks, at: [0, 0], width: 12, height: 32, amount: 0.7, minSize: 12 }
  - { effect: fire, at: [0, 0], width: 21, height: 25 }
