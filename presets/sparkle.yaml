about: Stars that twinkle in turn
family: stars
size: 32x32
frames: 11
fps: 14
layers:
  - &star
    effect: flash
    shape: star
    at: [-3, -2]
    radius: 11
    thickness: 1.2
    start: 0f
    onlyIf: flat
    colors: holy
  - { <<: *star, at: [8, 7], radius: 6, start: 2f, seed: 1 }
  - { <<: *star, at: [8, -9], radius: 4, thickness: 1, start: 4f, seed: 2, minSize: 24 }
  # Bold ones shrink away, since their pieces would crowd each other.
  - &bold
    <<: *star
    onlyIf: bold
    at: [-3, -3]
    thickness: 1
    poses: [{ size: 0.56 }, {}, { size: 0.84 }, { size: 0.66 }, { size: 0.5, heat: 1 }, { size: 0.3, heat: 2 }]
  - { <<: *bold, at: [7, 7], radius: 6.6, start: 2f }
  - { <<: *bold, at: [8, -8], radius: 5.5, start: 4f }
  - { <<: *bold, at: [-8, 8], radius: 5, start: 4f }
