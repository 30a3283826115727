about: A puff of smoke, for something that appears or vanishes
family: smoke
size: 32x32
pivot: [16, 16]
frames: 9
fps: 16
layers:
  - { effect: explosion, shape: puff, at: [0, 0], radius: 14.4 }
