about: A gun's flash, seen from behind it
family: stars
size: 32x32
frames: 5
fps: 24
layers:
  - &star
    effect: flash
    shape: star
    at: [0, 0]
    radius: 14.5
    count: 8
    thickness: 1.1
    minSize: 21
    poses:
      - { size: 0.7, heat: -1 }
      - { size: 1 }
      - { hole: 0.6 }
      - { heat: 1, gap: 0.46 }
  - { <<: *star, count: 4, thickness: 1.1, minSize: 1, maxSize: 20 }
