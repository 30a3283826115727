about: Flames that chase each other round a ring
family: flames
size: 48x48
frames: 20
fps: 25
layers:
  - { effect: fire, shape: ball, at: { orbit: [0, 1], radius: 14 }, width: 11, height: 8, turbulence: 0.5, minSize: 24 }
  - {
      effect: fire,
      shape: ball,
      at: { orbit: [0, 1], radius: 14, phase: 0.5 },
      width: 11,
      height: 8,
      turbulence: 0.5,
      seed: 1,
      minSize: 24,
    }
  - { effect: fire, shape: ball, at: { orbit: [-1, 0], radius: 11 }, width: 18, height: 12, turbulence: 0, maxSize: 23 }
