about: Flames that chase each other round a ring
family: flames
size: 48x48
frames: 18
fps: 22
layers:
  - &ball {
      effect: fire,
      shape: ball,
      width: 14,
      height: 7,
      turbulence: 0.6,
      minSize: 24,
      at: { orbit: [0, 1], radius: 14 },
    }
  - { <<: *ball, width: 11, height: 6, at: { orbit: [0, 1], radius: 14, phase: 0.53 } }
  # A small box has room for one.
  - { effect: fire, shape: ball, width: 19, height: 11, turbulence: 0, maxSize: 23, at: { orbit: [-1, 0], radius: 11 } }
