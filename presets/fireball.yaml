about: A ball of fire that flies to the right
family: flames
size: 48x32
pivot: [35, 16]
frames: 12
fps: 20
facing: 90
stretch: [1.4, 1]
layers:
  - { effect: fire, shape: ball, at: [0, 0], angle: 270, height: 33, width: 22, onlyIf: flat }
  - { effect: fire, shape: ball, at: [1, 0], angle: 270, height: 32, width: 17, onlyIf: bold, minSize: 21 }
  - {
      effect: fire,
      shape: ball,
      at: [0, 0],
      angle: 270,
      height: 32,
      width: 21,
      turbulence: 0.8,
      onlyIf: bold,
      maxSize: 20,
    }
