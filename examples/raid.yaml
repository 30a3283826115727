# Time that ends: a blast sets the hall on fire, and the knight who stood there burns away.
version: 3
picture: art/hall.png
scale: 3
frames: 100
layers:
  - { effect: smoke, at: [122, 62], height: 56, wind: -0.3, colors: black, start: 0.22, end: 0.7 }
  - { effect: fire, at: [122, 80], height: 38, width: 34, start: 0.14, end: 0.78 }
  - effect: burn
    sprite: { file: art/knight.png, grid: 24x24, tags: rows, tag: row0 }
    at: [80, 76]
    from: right
    start: 0.24
    end: 0.72
  - { effect: explosion, at: [120, 62], radius: 32, start: 0.08, end: 0.28 }
