about: A star that flares inside a ring
family: rings
size: 48x48
frames: 7
fps: 15
layers:
  - { effect: flash, shape: ring, at: [0, 0], radius: 22, thickness: 0.7 }
  - { effect: flash, shape: star, at: [0, 0], radius: 11, thickness: 1.1, minSize: 20 }
  - { effect: flash, shape: star, at: [0, 0], radius: 11, thickness: 0.5, maxSize: 19 }
