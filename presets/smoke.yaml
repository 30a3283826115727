about: A plume of smoke
family: smoke
size: 32x48
pivot: [16, 46]
frames: 24
fps: 12.5
touches: [bottom]
layers:
  - { effect: smoke, at: [0, 0], height: 36, minSize: 24 }
  - { effect: smoke, at: [0, 0], height: 33, maxSize: 23 }
