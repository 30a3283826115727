version: 2
size: 48x48
frames: 6
pivot: [24, 24]
phases: true
directions: 4
variants: 2
background: "#000000"
layers:
  - { effect: fire, at: [24, 24], height: 18 }
