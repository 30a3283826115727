about: A diamond that winds up, pops and hollows
family: rings
size: 48x48
frames: 7
fps: 15
layers:
  - effect: flash
    shape: diamond.png
    at: [0, 0]
    radius: 22.5
    colors: ice
    poses:
      - { size: 0.36, heat: -1 }
      - { size: 0.56 }
      - { size: 0.88, hole: 0.3 }
      - { size: 0.96, hole: 0.56 }
      - { hole: 0.76 }
      - { hole: 0.86, heat: 1, gap: 0.16 }
