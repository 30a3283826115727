about: A column of fire that stands on the ground
family: flames
size: 32x64
pivot: [16, 57]
frames: 16
fps: 20
touches: [bottom]
stretch: [1.5, 2]
layers:
  - { effect: fire, shape: pillar, at: [0, 0], width: 18, height: 55 }
