about: A heavy crescent that nearly closes, and tears into wisps
family: slashes
size: 64x64
frames: 7
fps: 14
layers:
  - { effect: flash, shape: slash, at: [0, 0], radius: 30, angle: 70, spread: 370, thickness: 1.25, colors: arcane }
