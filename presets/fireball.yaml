about: A ball of fire that flies to the right
family: flames
size: 48x32
pivot: [38, 16]
frames: 12
fps: 20
facing: 90
layers:
  - { effect: sparks, at: [0, 0], angle: 270, height: 36, width: 7, amount: 0.6 }
  - { effect: fire, at: [0, 0], angle: 270, height: 36, width: 19, turbulence: 0.8 }
