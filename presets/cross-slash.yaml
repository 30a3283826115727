about: Two cuts that cross
family: slashes
size: 48x48
frames: 7
fps: 15
layers:
  - { effect: flash, shape: slash, at: [0, 3], radius: 26, spread: 150, squash: 0.72, pair: 92, thickness: 0.85 }
