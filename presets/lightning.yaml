about: A bolt that strikes the ground twice
family: bolts
size: 62x64
pivot: [31, 56]
frames: 8
fps: 15
layers:
  - { effect: flash, shape: bolt, at: [0, 0], radius: 55, thickness: 1.45, start: 0f, colors: blue }
  - &splash {
      effect: flash,
      at: [0, 2],
      radius: 25,
      spread: 150,
      count: 5,
      thickness: 0.8,
      belly: 0.3,
      start: 1f,
      minSize: 20,
      colors: blue,
    }
  - { <<: *splash, count: 2, spread: 140, minSize: 1, maxSize: 19 }
