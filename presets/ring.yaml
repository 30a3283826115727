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
      - { size: 0.68, hole: 0.36 }
      - { size: 0.88, hole: 0.54 }
      - { hole: 0.69 }
      - { hole: 0.92 }
