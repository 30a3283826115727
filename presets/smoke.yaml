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
  - { effect: smoke, at: [-1, 0], height: 43, colors: ["#5e566c", "#948ca0", "#cec8d4"], onlyIf: bold, minSize: 15 }
  # The smallest plume would be one lump, so its puffs rise apart.
  - effect: particles
    onlyIf: bold
    maxSize: 14
    at: [0, -2]
    height: 38
    shape: ball
    radius: 10.5
    count: 2
    life: 1.92
    spread: 0
    variety: 0
    travel: [0, 0.25, 0.5, 0.75, 1]
    swirl: [0, -22, -8, 10, 8]
    grow: [0.45, 0.8, 1, 1, 0.6]
    heat: [1, 1, 1, 0.7]
    wear: [0, 0, 0, 0.3, 0.8]
    colors: ["#5e566c", "#948ca0", "#cec8d4"]
