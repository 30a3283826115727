about: A wide fire, with smoke and sparks
family: flames
size: 32x48
pivot: [16, 42]
frames: 24
fps: 16
touches: [bottom]
stretch: [1.4, 1.2]
layers:
  - { effect: smoke, at: [0, -13], height: 25, amount: 0.6, minSize: 24, ownColors: true, sharesOutline: true }
  - { effect: sparks, at: [0, 0], width: 10, height: 29, amount: 0.7, minSize: 24 }
  - { effect: fire, at: [0, 0], width: 22, height: 27, minSize: 24, onlyIf: flat }
  - { effect: fire, at: [0, -2], width: 18, height: 33, maxSize: 23, onlyIf: flat }
  - { effect: fire, at: [0, -2], width: 23, height: 36, maxSize: 23, onlyIf: bold }
  - { effect: fire, at: [0, -1], width: 19, height: 31, minSize: 24, onlyIf: bold }
