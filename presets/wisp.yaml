about: A will-o'-the-wisp that bobs in the air
family: flames
size: 24x32
pivot: [12, 22]
frames: 24
fps: 16
stretch: [1, 1.2]
layers:
  - {
      effect: fire,
      shape: ball,
      at: { orbit: [0, 0], radius: [2, 1], turns: [1, 2] },
      width: 12,
      height: 19,
      turbulence: 1.2,
      colors: ice,
      minSize: 21,
    }
  - { effect: fire, shape: ball, at: [0, -2], width: 17, height: 18, turbulence: 1.4, colors: ice, maxSize: 20 }
