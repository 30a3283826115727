about: A spear of light falls, and splashes on the ground
family: magic
size: 48x64
pivot: [24, 54]
frames: 9
fps: 15
layers:
  - effect: flash
    shape: ring
    at: [0, 0]
    radius: 22
    squash: 0.7
    thickness: 1.2
    start: 2f
    minSize: 24
    colors: holy
  - effect: flash
    shape: burst
    at: [0, -52]
    radius: 54
    angle: 180
    spread: 0
    count: 1
    thickness: 0.75
    belly: 0.7
    start: 0f
    colors: holy
  - effect: flash
    shape: burst
    at: [0, 0]
    radius: 30
    spread: 100
    count: 4
    thickness: 0.8
    start: 2f
    colors: holy
