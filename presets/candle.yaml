about: A small, slim flame
family: flames
size: 8x12
pivot: [4, 10]
frames: 8
fps: 12.5
touches: [bottom]
layers:
  - { effect: fire, at: [0, 0], width: 4, height: 9, turbulence: 0.4 }
