version: 2
size: 160x96
background: none
frames: 60
fps: 20
plays: 1
layers:
  - { effect: smoke, from: top, height: 24, mask: ../../art/left.png, start: 0.25, end: 0.5 }
