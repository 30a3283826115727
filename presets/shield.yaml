about: A bubble round your sprite
family: sprites
size: 32x32
frames: 8
fps: 8
fits: sprite
layers:
  - { effect: halo, shape: bubble, color: "#70c8ff", radius: { keys: [2, 4] } }
