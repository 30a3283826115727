about: Light gathers, goes dark, and bursts as a ring
family: rings
size: 64x64
frames: 11
fps: 15
layers:
  - { effect: flash, shape: ring, at: [0, 0], radius: 30, gather: true, impact: true, thickness: 1.1, colors: arcane }
