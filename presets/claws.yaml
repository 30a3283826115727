about: Three claws that rake across a target
family: slashes
size: 48x48
frames: 7
fps: 15
layers:
  - effect: flash
    shape: slash
    at: [-16, 15]
    radius: 35.5
    angle: 45
    spread: 112
    count: 3
    thickness: 1.15
    colors: pink
