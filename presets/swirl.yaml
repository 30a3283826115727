about: A gust that winds in on itself
family: slashes
size: 48x48
frames: 8
fps: 15
layers:
  - effect: flash
    shape: slash
    at: [0, 0]
    radius: 22
    angle: 90
    spread: 560
    curl: 0.78
    thickness: 0.62
    belly: 0.55
    colors: ice
