about: A sword's sweep, round the hand that swings it
family: slashes
size: 48x42
pivot: [24, 24]
frames: 7
fps: 15
layers:
  - { effect: flash, shape: slash, at: [0, 0], radius: 22, spread: 265, thickness: 1.05 }
