about: The flash at a gun's mouth
family: stars
size: 32x32
pivot: [16, 30]
frames: 7
fps: 24
layers:
  - { effect: flash, shape: burst, at: [0, 0], radius: 29, spread: 58, count: 3 }
