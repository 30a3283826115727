about: Light gathers, goes dark, and bursts as a ring with a slanting wave
family: rings
size: 64x52
frames: 11
fps: 15
layers:
  - effect: flash
    shape: ring
    at: [0, 0]
    radius: 21
    gather: true
    impact: true
    thickness: 1.25
    start: 0f
    colors: arcane
  - effect: flash
    shape: ring
    at: [0, 0]
    radius: 31
    angle: -24
    squash: 0.7
    thickness: 1.3
    start: 4f
    seed: 1
    minSize: 24
    colors: arcane
