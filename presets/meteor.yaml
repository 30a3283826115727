about: A small, hot head with a long trail, which falls to the right
family: flames
size: 48x48
pivot: [37, 37]
frames: 12
fps: 20
facing: 135
layers:
  - { effect: sparks, at: [0, 0], angle: 315, height: 38, width: 8, amount: 0.7, minSize: 24 }
  - { effect: fire, shape: ball, at: [0, 0], angle: 315, height: 45, width: 16, minSize: 24 }
  - { effect: fire, shape: ball, at: [-2, -2], angle: 315, height: 40, width: 20, turbulence: 0.6, maxSize: 23 }
