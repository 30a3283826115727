about: Light gathers, goes dark, and bursts as a ring with a slanting wave
family: rings
size: 64x56
frames: 12
fps: 15
layers:
  - effect: flash
    shape: ring
    at: [0, 0]
    radius: 25
    gather: true
    impact: true
    thickness: 1.1
    start: 0f
    colors: arcane
  - effect: flash
    shape: ring
    at: [0, 0]
    radius: 31
    angle: -24
    squash: 0.74
    thickness: 1.3
    start: 5f
    seed: 1
    minSize: 36
    colors: arcane
