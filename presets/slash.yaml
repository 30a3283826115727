about: A sword's sweep, round the hand that swings it
family: slashes
size: 48x48
frames: 7
fps: 15
layers:
  - { effect: flash, shape: slash, at: [0, 0], radius: 22, angle: 12, spread: 315, thickness: 1.2 }
