about: Arcs of sound that widen away from a mouth
family: rings
size: 48x36
pivot: [24, 34]
frames: 7
fps: 15
layers:
  - { effect: flash, shape: ring, at: [0, 0], radius: 32, count: 3, spread: 84, thickness: 1.1, colors: holy }
