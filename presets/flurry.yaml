about: Three quick cuts, one after another
family: slashes
size: 48x48
frames: 11
fps: 20
layers:
  - effect: flash
    shape: slash
    at: [0, 1]
    radius: 22
    angle: 20
    spread: 170
    squash: 0.65
    thickness: 0.8
    start: 0f
  - effect: flash
    shape: slash
    at: [0, -1]
    radius: 22
    angle: 150
    spread: 170
    squash: 0.65
    thickness: 0.8
    start: 2f
    seed: 1
  - { effect: flash, shape: slash, at: [0, 0], radius: 22, angle: 65, spread: 180, squash: 0.6, start: 4f, seed: 2 }
