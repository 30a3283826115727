about: A clean, even ring that pops open and stays whole
family: rings
size: 32x32
frames: 6
fps: 15
layers:
  - effect: flash
    shape: ring
    at: [0, 0]
    radius: 14.5
    colors: ice
    poses:
      - { size: 0.36, heat: -1 }
      - { size: 0.8, hole: 0.36 }
      - { size: 0.94, hole: 0.56 }
      - { hole: 0.72 }
      - { hole: 0.9, heat: 1 }
