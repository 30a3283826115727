about: A flame that licks and sheds wisps
family: flames
size: 24x32
pivot: [12, 27]
frames: 16
fps: 16
touches: [bottom]
layers:
  - { effect: fire, at: [0, 0], width: 11, height: 26 }
