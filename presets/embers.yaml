about: Sparks that drift up
family: smoke
size: 32x48
pivot: [16, 47]
frames: 24
fps: 16
touches: [bottom]
layers:
  - { effect: sparks, at: [0, 0], width: 9, height: 36, amount: 2.6 }
