about: Two cuts that cross, one just after the other
family: slashes
size: 48x48
frames: 8
fps: 16
layers:
  - effect: flash
    shape: slash
    at: [-2, 2]
    radius: 26
    angle: 42
    spread: 170
    squash: 0.7
    thickness: 0.95
    start: 0f
  - effect: flash
    shape: slash
    at: [2, 2]
    radius: 26
    angle: -50
    spread: 170
    squash: 0.7
    thickness: 1.1
    flip: true
    start: 1f
    seed: 1
