about: A bolt that strikes the ground twice
family: bolts
size: 52x64
pivot: [26, 56]
frames: 8
fps: 15
layers:
  - { effect: flash, shape: ring, at: [0, 0], radius: 18, squash: 0.72, thickness: 1.3, start: 1f, colors: blue }
  - { effect: flash, shape: bolt, at: [0, 0], radius: 55, start: 0f, colors: blue }
