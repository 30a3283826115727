about: A plain ring that opens and thins
family: rings
size: 48x48
frames: 7
fps: 15
layers:
  - { effect: flash, shape: ring, at: [0, 0], radius: 22 }
