about: A small, calm flame
family: flames
size: 8x12
pivot: [4, 9]
frames: 8
fps: 12.5
touches: [bottom]
stretch: 1.2
layers:
  - { effect: fire, at: [0, 0], width: 5, height: 8, turbulence: 0.5, maxSize: 19 }
  - { effect: fire, at: [0, 0], width: 4, height: 8, turbulence: 0.5, minSize: 20, onlyIf: flat }
  # A large bold one has room for licks.
  - { effect: fire, at: [0, 0], width: 4, height: 8.4, turbulence: 0.85, minSize: 20, onlyIf: bold }
