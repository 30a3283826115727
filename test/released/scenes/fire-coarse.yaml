version: 1
size: 96x260
frames: 4
layers:
  - { effect: fire, height: 250 }
