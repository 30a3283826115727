about: A sweep all the way round, seen from the side
family: slashes
size: 64x42
frames: 7
fps: 15
layers:
  - &sweep
    effect: flash
    shape: slash
    at: [0, 0]
    radius: 30
    angle: 165
    spread: 400
    squash: 0.48
    thickness: 0.8
    belly: 0.55
    colors: blue
    onlyIf: flat
  - { <<: *sweep, onlyIf: bold, angle: 180, spread: 340, squash: 0.38, thickness: 0.88 }
