about: Two blades that chase each other round
family: slashes
size: 48x48
frames: 7
fps: 15
layers:
  - &blade
    effect: flash
    shape: slash
    at: [0, 0]
    radius: 22
    angle: 120
    spread: 230
    thickness: 0.8
    curl: -0.4
    colors: green
    onlyIf: flat
  - { <<: *blade, angle: 300 }
  # Bold blades are shorter, so that they never touch.
  - &bold { <<: *blade, onlyIf: bold, angle: 105, spread: 195, curl: -0.15, thickness: 0.9 }
  - { <<: *bold, angle: 285 }
