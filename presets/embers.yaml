about: Sparks that drift up
family: smoke
size: 32x48
pivot: [16, 46]
frames: 24
fps: 16
touches: [bottom]
layers:
  - { effect: sparks, maxSize: 23, at: [0, 0], width: 10, height: 38, amount: 0.6 }
  - { effect: sparks, minSize: 24, at: [0, 0], width: 12, height: 38, amount: 1.4 }
  - &embers
    effect: particles
    minSize: 24
    at: [0, 0]
    width: 10
    height: 40
    shape: spark
    radius: 1.7
    count: 4
    life: 1.4
    spread: 12
    tail: 0.07
    grow: [0.7, 1, 0.8, 0.4]
    heat: [1, 0.8, 0.55, 0.2]
    sway: [0, 0.1]
  # A bold one has room for a few fat embers among its sparks.
  - {
      <<: *embers,
      onlyIf: bold,
      minSize: 20,
      maxSize: 23,
      at: [0, -2],
      width: 9,
      height: 37,
      radius: 3.3,
      tail: 0.14,
      variety: 0.4,
    }
