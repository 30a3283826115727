about: A plume of smoke
family: smoke
size: 32x48
pivot: [16, 46]
frames: 24
fps: 12.5
touches: [bottom]
layers:
  - { effect: smoke, at: [0, 0], height: 36, minSize: 24, onlyIf: flat }
  - { effect: smoke, at: [0, 0], height: 33, maxSize: 23, onlyIf: flat }
  - { effect: smoke, at: [-1, 0], height: 43, colors: ["#5e566c", "#948ca0", "#cec8d4"], onlyIf: bold }
