version: 2
size: 64x64
style: smooth
frames: 8
layers:
  - { effect: explosion, at: [32, 32], radius: 24 }
