about: A flame that leaps up once, and tears apart
family: flames
size: 32x48
pivot: [16, 40]
frames: 10
fps: 16
plays: 1
touches: [bottom]
stretch: [1.15, 1.25]
layers:
  - { effect: fire, at: [0, 0], width: 18, height: 37, start: 0f, end: 4f }
