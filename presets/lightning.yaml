about: A bolt that strikes the ground twice
family: bolts
size: 62x64
pivot: [31, 56]
frames: 8
fps: 15
layers:
  - {
      effect: flash,
      shape: bolt,
      at: [0, 0],
      radius: 55,
      thickness: 0.62,
      belly: 0.2,
      start: 0f,
      minSize: 24,
      colors: blue,
    }
  - { effect: flash, shape: bolt, at: [0, 0], radius: 55, start: 0f, minSize: 21, maxSize: 23, colors: blue }
  - { effect: flash, shape: bolt, at: [0, 3], radius: 57, thickness: 1.25, maxSize: 20, colors: blue }
  - {
      effect: flash,
      at: [0, 2],
      radius: 21,
      spread: 150,
      count: 5,
      thickness: 0.8,
      belly: 0.3,
      start: 1f,
      minSize: 24,
      colors: blue,
    }
  - {
      effect: flash,
      shape: ring,
      at: [0, -2],
      radius: 26,
      squash: 0.7,
      start: 1f,
      minSize: 21,
      maxSize: 23,
      colors: blue,
    }
