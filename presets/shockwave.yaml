about: A ring that runs out along the ground, and throws up spikes
family: rings
size: 64x40
pivot: [32, 26]
frames: 7
fps: 15
layers:
  - { effect: flash, shape: ring, at: [0, 0], radius: 30, squash: 0.6, thickness: 1.3 }
  - { effect: flash, shape: burst, at: [0, 0], radius: 24, spread: 120, count: 5, thickness: 0.9, minSize: 20 }
