about: A flash, a fireball and smoke, which play once
family: explosions
size: 64x64
pivot: [32, 32]
frames: 16
fps: 20
layers:
  - { effect: explosion, at: [0, 0], radius: 30.4 }
