about: A gust that winds in on itself
family: slashes
size: 48x48
frames: 8
fps: 15
layers:
  - &gust
    effect: flash
    shape: slash
    at: [0, 0]
    radius: 22
    angle: 90
    spread: 560
    curl: 0.78
    thickness: 0.62
    belly: 0.55
    colors: ice
    onlyIf: flat
  - &bold { <<: *gust, onlyIf: bold, spread: 520, curl: 0.7, thickness: 0.92, belly: 0.45, minSize: 16 }
  - { <<: *bold, spread: 420, curl: 0.56, thickness: 0.8, minSize: 1, maxSize: 15 }
