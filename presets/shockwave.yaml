about: A ring that runs out along the ground, and throws up spikes
family: rings
size: 64x44
pivot: [32, 29]
frames: 7
fps: 15
layers:
  - { effect: flash, shape: ring, at: [0, 0], radius: 30, squash: 0.6, thickness: 1.4, minSize: 24 }
  - { effect: flash, shape: ring, at: [0, -4], radius: 30, squash: 0.44, thickness: 1.5, minSize: 21, maxSize: 23 }
  - effect: flash
    shape: ring
    at: [0, -6]
    radius: 30
    squash: 0.36
    maxSize: 20
    poses:
      - { size: 0.52, heat: -1 }
      - { size: 0.72 }
      - { size: 0.86, hole: 0.35 }
      - { hole: 0.55 }
      - { hole: 0.8, heat: 1, gap: 0.15 }
      - { hole: 0.9, heat: 2, gap: 0.5 }
  - { effect: flash, shape: burst, at: [0, 0], radius: 27, spread: 110, count: 5, thickness: 1.1, minSize: 24 }
