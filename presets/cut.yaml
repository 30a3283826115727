about: One straight, fast cut with a dark frame at the hit
family: slashes
size: 48x48
frames: 8
fps: 18
layers:
  - effect: flash
    shape: slash
    at: [0, 0]
    radius: 27.5
    angle: 135
    spread: 170
    squash: 0.94
    thickness: 0.95
    belly: 0.5
    impact: true
    colors: ice
