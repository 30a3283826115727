about: "A ring of light, with sparks"
family: mine
size: 48x48
pivot: [24, 36]
frames: 14
fps: 16
plays: 1
facing: 0
touches: [bottom]
stretch: [1.2, 1.5]
fits: box
layers:
  - { effect: flash, shape: ring, at: [0, 0], radius: 21, squash: 0.4, colors: holy }
  - { effect: flash, shape: star, at: [0, -18], radius: 14, colors: holy, start: 3f, ownColors: true }
  - { effect: sparks, at: [0, 0], width: 24, height: 30, end: 6f, minSize: 24 }
  - { effect: fire, at: [0, 0], height: 12, maxSize: 23 }
