about: A dark frame, then long spikes
family: stars
size: 64x64
frames: 8
fps: 18
layers:
  - &spikes { effect: flash, at: [0, 0], radius: 30, count: 9, impact: true, colors: pink, minSize: 24 }
  # A small box has four, which reach into its corners.
  - &spike { <<: *spikes, count: 1, spread: 0, angle: 45, radius: 38, thickness: 1.5, belly: 0.4, minSize: 1, maxSize: 23 }
  - { <<: *spike, angle: 135, radius: 30 }
  - { <<: *spike, angle: 225 }
  - { <<: *spike, angle: 315, radius: 33 }
