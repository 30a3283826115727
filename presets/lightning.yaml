about: A bolt that strikes the ground twice
family: bolts
size: 48x64
pivot: [24, 56]
frames: 8
fps: 15
layers:
  - { effect: flash, shape: ring, at: [0, 0], radius: 14, squash: 0.65, start: 1f, colors: blue }
  - { effect: flash, shape: bolt, at: [0, 0], radius: 55, start: 0f, colors: blue }
