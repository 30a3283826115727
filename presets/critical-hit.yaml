about: A dark frame, then long spikes
family: stars
size: 64x64
frames: 8
fps: 18
layers:
  - &spikes { effect: flash, at: [0, 0], radius: 30, count: 9, impact: true, colors: pink, minSize: 24 }
  - { <<: *spikes, count: 4, thickness: 1.15, minSize: 1, maxSize: 23 }
