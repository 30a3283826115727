about: Crosses and glints that float up
family: magic
size: 32x48
pivot: [16, 42]
frames: 20
fps: 16
layers:
  - {
      effect: particles,
      at: [0, -2],
      width: 19,
      height: 35,
      shape: star,
      radius: 2.4,
      count: 3,
      life: 0.9,
      spread: 0,
      variety: 0.3,
      grow: [0.4, 1, 0.5, 1, 0.3],
      heat: 1.1,
      colors: green,
      onlyIf: flat,
      minSize: 24,
      seed: 1,
    }
  - &crosses {
      effect: particles,
      onlyIf: flat,
      minSize: 24,
      at: [0, 0],
      width: 14,
      height: 35,
      shape: plus,
      radius: 6,
      count: 3,
      life: 1.25,
      spread: 0,
      variety: 0.3,
      travel: [0, 0.3, 0.55, 0.78, 1],
      grow: [0.3, 1, 1, 0.9, 0.7, 0.25],
      heat: [0.9, 0.75, 0.6, 0.58, 0.4],
      colors: green,
      seed: 2,
    }
  - {
      <<: *crosses,
      onlyIf: flat,
      minSize: 1,
      maxSize: 23,
      at: [0, -2],
      count: 2,
      radius: 8.5,
      width: 10,
      height: 32,
      variety: 0.2,
      heat: [0.75, 0.6, 0.4],
    }
  # Bold crosses are fat, with a pale one inside each. They rise in two lanes, and shrink away.
  - &bold
    <<: *crosses
    onlyIf: bold
    minSize: 21
    at: [-6, -4]
    count: 2
    radius: 7.8
    width: 1
    height: 33
    variety: 0
    travel: [0, 1]
    grow: [0.5, 1, 1, 0.85, 0.6, 0.35]
    heat: [0.6, 0.6, 0.6, 0.58]
  - { <<: *bold, radius: 4.1, heat: [1, 1, 1, 0.8] }
  - { <<: *bold, shape: star, at: [9, -2], radius: 4, height: 35, heat: [1, 0.9, 0.7, 0.5], seed: 1 }
  # In a small box they weave as they rise, so that two are always on opposite sides.
  - &small
    <<: *bold
    minSize: 1
    maxSize: 20
    at: [-5, -7]
    angle: 90
    radius: 8.5
    height: 10
    travel: [0.1, 0.1, 0.1, 0.15, 0.5, 0.9, 1, 1, 1]
    lift: [0, 0.5, 1.15, 2.3, 2.85]
    grow: [0.5, 1, 1, 1, 1, 0.7, 0.6, 0.5, 0.4]
  - { <<: *small, minSize: 14, radius: 5.5, grow: [0.5, 1, 1, 1, 1, 0.6, 0.5, 0.5, 0.5], heat: [1, 1, 1, 0.8] }
