about: Curved blades that whirl outward
family: rings
size: 48x48
frames: 7
fps: 15
layers:
  - { effect: flash, shape: burst, at: [0, 0], radius: 22, count: 5, curl: 0.42, thickness: 0.8, colors: poison }
