about: Lava from above, which tiles both ways
family: flames
size: 32x32
frames: 24
fps: 12.5
touches: [left, right, top, bottom]
layers:
  - { effect: lava }
