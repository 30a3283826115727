about: Lava from the side, which tiles sideways
family: flames
size: 32x32
pivot: [16, 31]
frames: 24
fps: 12.5
touches: [left, right, bottom]
stretch: 12
layers:
  - { effect: lava, height: 24 }
