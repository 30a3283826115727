about: Light gathers, and bursts as a ring of fire
family: explosions
size: 64x64
pivot: [32, 32]
frames: 13
fps: 18
layers:
  - { effect: explosion, shape: ring, at: [0, 0], radius: 30.4 }
