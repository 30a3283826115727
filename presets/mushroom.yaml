about: A mushroom cloud that climbs on its stem
family: explosions
size: 64x64
pivot: [32, 63]
frames: 20
fps: 16
touches: [bottom]
layers:
  - { effect: explosion, shape: mushroom, at: [0, 0], radius: 30.4 }
