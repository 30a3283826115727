about: A broad, roaring blaze
family: flames
size: 48x48
pivot: [24, 39]
frames: 16
fps: 16
touches: [bottom]
stretch: 1.2
layers:
  - { effect: sparks, at: [0, -8], width: 20, height: 28, amount: 0.8, minSize: 24 }
  - { effect: fire, at: [0, 0], width: 35, height: 37, turbulence: 1.2 }
