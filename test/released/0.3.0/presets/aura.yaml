size: 32x32
frames: 4
fps: 8
plays: forever
fits: sprite
layers:
  - { effect: halo, radius: 3 }
  - { effect: tint, color: "#ffffff", amount: 0.3 }
