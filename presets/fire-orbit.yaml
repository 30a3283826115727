about: Two flames that chase each other round a ring
family: flames
size: 48x48
frames: 20
fps: 25
layers:
  - { effect: fire, shape: ball, at: { orbit: [0, 1], radius: 14 }, width: 12, height: 8, turbulence: 0.6 }
  - {
      effect: fire,
      shape: ball,
      at: { orbit: [0, 1], radius: 14, phase: 0.5 },
      width: 12,
      height: 8,
      turbulence: 0.6,
      seed: 1,
    }
