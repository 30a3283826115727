about: A cross of light, with a dark frame and rays
family: magic
size: 64x64
frames: 8
fps: 12
layers:
  - effect: flash
    shape: burst
    at: [0, 0]
    radius: 30
    count: 10
    belly: 1
    thickness: 1.2
    angle: 18
    start: 1f
    minSize: 32
    colors: holy
  - { effect: flash, shape: cross.png, at: [0, 0], radius: 15, impact: true, minSize: 32, colors: holy }
  - { effect: flash, shape: cross.png, at: [0, 0], radius: 29, impact: true, maxSize: 31, colors: holy }
