version: 1
size: 32x48
frames: 8
palette: pico-8
background: none
scale: 2
layers:
  - { effect: fire, at: [16, 38], height: 34 }
