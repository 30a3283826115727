about: A wide cone of pellets from a muzzle
family: stars
size: 44x44
pivot: [22, 42]
frames: 7
fps: 20
layers:
  - { effect: flash, shape: burst, at: [0, 0], radius: 40, spread: 58, count: 7, thickness: 1.15, belly: 0.62 }
