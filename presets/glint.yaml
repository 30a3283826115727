about: One long gleam on a blade or an eye
family: stars
size: 48x48
frames: 7
fps: 15
layers:
  - &star { effect: flash, shape: star, at: [0, 0], radius: 22, angle: 90, thickness: 0.9, colors: ice, onlyIf: flat }
  - { <<: *star, onlyIf: bold, minSize: 21, thickness: 1 }
  # A small one has no room to part, and shrinks away.
  - <<: *star
    onlyIf: bold
    maxSize: 20
    thickness: 1.2
    poses:
      - { size: 0.56 }
      - {}
      - { hole: 0.6 }
      - { size: 0.78, heat: 1 }
      - { size: 0.58, heat: 1 }
      - { size: 0.34, heat: 1 }
