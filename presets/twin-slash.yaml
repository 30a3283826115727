about: Two blades that chase each other round
family: slashes
size: 48x48
frames: 7
fps: 15
layers:
  - effect: flash
    shape: slash
    at: [0, 0]
    radius: 22
    angle: 120
    spread: 230
    thickness: 0.8
    curl: -0.4
    colors: green
  - effect: flash
    shape: slash
    at: [0, 0]
    radius: 22
    angle: 300
    spread: 230
    thickness: 0.8
    curl: -0.4
    colors: green
