about: Bolts that leap from a spark
family: bolts
size: 56x56
frames: 7
fps: 18
layers:
  - { effect: flash, shape: bolt, at: [0, 0], radius: 26, angle: 10, count: 5, thickness: 0.9, colors: purple }
  - { effect: flash, shape: burst, at: [0, 0], radius: 14, count: 5, thickness: 1.4, minSize: 24, colors: purple }
