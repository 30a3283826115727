about: A spear's stab, with the air parting round it
family: slashes
size: 24x56
pivot: [12, 54]
frames: 8
fps: 18
layers:
  - effect: flash
    shape: ring
    at: [0, -20]
    radius: 10
    squash: 0.6
    thickness: 0.9
    start: 1f
    minSize: 14
    colors: blue
  - effect: flash
    shape: burst
    at: [0, 0]
    radius: 52
    spread: 0
    count: 1
    thickness: 0.7
    belly: 0.68
    start: 0f
    colors: blue
