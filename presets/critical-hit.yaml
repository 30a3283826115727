about: A dark frame, then long spikes
family: stars
size: 64x64
frames: 8
fps: 18
layers:
  - { effect: flash, shape: burst, at: [0, 0], radius: 30, count: 9, thickness: 1, impact: true, colors: pink }
