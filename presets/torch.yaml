about: A flame that licks and sheds wisps
family: flames
size: 24x32
pivot: [12, 27]
frames: 16
fps: 16
touches: [bottom]
stretch: [1, 1.25]
layers:
  - { effect: fire, at: [0, 0], width: 12, height: 25, minSize: 21, onlyIf: flat }
  - { effect: fire, at: [0, -1], width: 15, height: 24, maxSize: 20, onlyIf: flat }
  - { effect: fire, at: [0, 0], width: 12, height: 25, onlyIf: bold }
