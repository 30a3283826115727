about: The spark of a blow that lands
family: stars
size: 40x40
frames: 7
fps: 20
layers:
  - { effect: flash, shape: burst, at: [0, 0], radius: 18, count: 7, thickness: 1.15 }
