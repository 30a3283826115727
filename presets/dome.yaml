about: A dome of light that swells from the ground, and hollows into an arch
family: explosions
size: 62x32
pivot: [31, 31]
frames: 8
fps: 15
touches: [bottom]
stretch: [1, 1.3]
layers:
  - effect: flash
    shape: ring
    at: [0, 0]
    radius: 29.5
    spread: 180
    poses:
      - { size: 0.36, heat: -1 }
      - { size: 0.76 }
      - { size: 0.92 }
      - { size: 0.97, hole: 0.45 }
      - { hole: 0.68, heat: 1 }
      - { hole: 0.8, heat: 1, gap: 0.14 }
      - { hole: 0.86, heat: 2, gap: 0.5 }
