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
      - { size: 0.54 }
      - { size: 0.74, hole: 0.26 }
      - { size: 0.89, hole: 0.38 }
      - { hole: 0.56 }
      - { hole: 0.88, heat: 1 }
