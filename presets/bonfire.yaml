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
  - { effect: fire, at: [0, 0], width: 35, height: 37, turbulence: 1.2, minSize: 24, onlyIf: flat }
  # A small one is three flames, since one would pass for a campfire.
  - { effect: fire, at: [-12, 2], width: 13, height: 22, turbulence: 0.8, seed: 1, maxSize: 23, onlyIf: flat }
  - { effect: fire, at: [11, 2], width: 13, height: 28, turbulence: 0.8, seed: 2, maxSize: 23, onlyIf: flat }
  - { effect: fire, at: [0, 0], width: 20, height: 35, maxSize: 23, onlyIf: flat }
  - { effect: fire, at: [0, 2], width: 34, height: 39, onlyIf: bold }
