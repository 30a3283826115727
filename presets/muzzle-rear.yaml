about: A gun's flash, seen from behind it
family: stars
size: 32x32
frames: 5
fps: 24
layers:
  - effect: flash
    shape: star
    at: [0, 0]
    radius: 14.5
    angle: 45
    thickness: 1.2
    poses:
      - { size: 0.7, heat: -1 }
      - { size: 1 }
      - { hole: 0.5, heat: 1 }
      - { heat: 2, gap: 0.5 }
