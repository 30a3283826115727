about: Your sprite in a block of ice
family: sprites
size: 32x32
frames: 2
fps: 10
fits: sprite
layers:
  - { effect: tint, ramp: "#1c3478,#3870c8,#68b8f0,#c8f0ff" }
  - { effect: halo, shape: block, color: "#80d0ff" }
