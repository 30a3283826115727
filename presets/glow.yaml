about: Light that pulses round your sprite
family: sprites
size: 32x32
frames: 8
fps: 8
fits: sprite
layers:
  - { effect: halo, radius: { keys: [3, 6] } }
