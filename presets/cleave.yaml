about: A heavy crescent that nearly closes, and tears into wisps
family: slashes
size: 64x64
frames: 8
fps: 14
layers:
  - effect: flash
    shape: slash
    at: [0, 0]
    radius: 30
    angle: 20
    spread: 320
    thickness: 1.35
    belly: 0.55
    colors: arcane
