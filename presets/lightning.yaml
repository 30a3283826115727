about: A bolt that strikes the ground twice
family: bolts
size: 56x64
pivot: [28, 59]
frames: 8
fps: 15
layers:
  - effect: flash
    shape: burst
    at: [0, 0]
    radius: 19
    spread: 150
    count: 4
    thickness: 0.7
    start: 1f
    minSize: 24
    colors: blue
  - { effect: flash, shape: bolt, at: [0, 0], radius: 57, start: 0f, colors: blue }
