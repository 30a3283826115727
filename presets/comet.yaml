about: A round head that pulls its tail through a curl
family: magic
size: 40x40
frames: 9
fps: 15
layers:
  - &comet
    effect: flash
    minSize: 21
    shape: slash
    at: [0, 0]
    radius: 18.9
    angle: 90
    spread: 480
    curl: 0.36
    belly: 1
    thickness: 1.25
    colors: blue
    poses:
      - { size: 0.16 }
      - { size: 0.28 }
      - { size: 0.4 }
      - { size: 0.55 }
      - { size: 0.7, hole: 0.1 }
      - { size: 0.85, hole: 0.25 }
      - { size: 0.94, hole: 0.6, heat: 1 }
      - { hole: 1, heat: 2 }
  - { <<: *comet, minSize: 1, maxSize: 20, thickness: 1.15 }
