version: 2
picture: ../../art/keyed.png
key: "#ff00ff"
palette: pico-8
dither: none
fps: 10
frames: 2
layers:
  - { effect: tint, amount: 0.25 }
