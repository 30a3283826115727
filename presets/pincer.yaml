about: Two sets of horns that close at the top
family: slashes
size: 48x48
frames: 7
fps: 15
layers:
  - effect: flash
    shape: slash
    at: [0, 0]
    radius: 22
    angle: 180
    spread: 165
    pair: 180
    count: 2
    thickness: 1.15
    colors: purple
