about: Three claws that rake across a target
family: slashes
size: 48x48
frames: 7
fps: 15
layers:
  - effect: flash
    shape: slash
    at: [-18, 17]
    radius: 39
    angle: 47
    spread: 96
    count: 3
    thickness: 1.1
    colors: pink
