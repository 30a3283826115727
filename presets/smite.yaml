about: A spear of light falls, and splashes on the ground
family: magic
size: 48x56
pivot: [24, 46]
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
    colors: holy
  - effect: flash
    shape: burst
    at: [0, -43]
    radius: 45
    angle: 180
    spread: 0
    count: 1
    thickness: 1.05
    belly: 0.7
    start: 0f
    colors: holy
  - effect: flash
    shape: burst
    at: [0, 0]
    radius: 32
    spread: 90
    count: 3
    thickness: 0.95
    start: 2f
    minSize: 21
    colors: holy
