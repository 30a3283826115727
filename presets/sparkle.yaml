about: Stars that twinkle in turn
family: stars
size: 32x32
frames: 11
fps: 14
layers:
  - { effect: flash, shape: star, at: [-3, -2], radius: 11, thickness: 1.2, start: 0f, colors: holy }
  - { effect: flash, shape: star, at: [8, 7], radius: 6, thickness: 1.2, start: 2f, seed: 1, colors: holy }
  - { effect: flash, shape: star, at: [8, -9], radius: 4, start: 4f, seed: 2, minSize: 24, colors: holy }
