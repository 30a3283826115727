about: Your sprite flashes white and then red, under a spark
family: sprites
size: 32x32
frames: 7
fps: 20
fits: sprite
layers:
  - { effect: tint, amount: 1, end: 0.3, ownColors: true }
  - { effect: tint, ramp: "#500820,#d02038,#ff7060", start: 0.3, end: 0.6 }
  - { effect: tint, color: "#ff3040", amount: 0.3, start: 0.6, end: 0.8 }
  - { effect: flash, shape: burst, at: [7, -5], radius: 15, count: 6, thickness: 0.8, minSize: 20 }
