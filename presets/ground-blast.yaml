about: A blast that leaps from the ground
family: explosions
size: 64x64
pivot: [32, 63]
frames: 14
fps: 20
touches: [bottom]
layers:
  - { effect: explosion, shape: ground, at: [0, 0], radius: 30.4 }
