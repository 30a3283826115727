about: A wall of fire that tiles sideways
family: flames
size: 32x32
pivot: [16, 31]
frames: 16
fps: 16
touches: [left, right, bottom]
stretch: 12
layers:
  - { effect: fire, from: bottom, height: 29 }
