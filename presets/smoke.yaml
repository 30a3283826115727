about: A plume of smoke
family: smoke
size: 32x48
pivot: [16, 46]
frames: 24
fps: 12.5
touches: [bottom]
layers:
  - { effect: smoke, at: [0, 0], height: 36, minSize: 24 }
  - { effect: smoke, at: [0, 0], height: 33, maxSize: 23, onlyIf: flat }
  # A bold one is a few pale puffs, each easy to follow as it swells, climbs and wears to a curl.
  - &puffs
    effect: particles
    onlyIf: bold
    maxSize: 23
    at: [0, 0]
    height: 40
    shape: puff
    radius: 9
    count: 3
    life: 0.96
    spread: 18
    variety: 0.15
    travel: [0.02, 0.16, 0.36, 0.58, 0.8, 1]
    grow: [0.3, 0.6, 0.88, 1, 0.95, 0.6]
    heat: [1, 1, 1, 0.75, 0.7]
    wear: [0, 0, 0, 0.12, 0.6, 1]
    colors: ["#5e566c", "#857c92", "#b0a8ba", "#dcd6e0"]
  # Small ones merge with them, so that no puff is a plain ball.
  - {
      <<: *puffs,
      minSize: 21,
      radius: 5.6,
      height: 36,
      count: 6,
      spread: 44,
      wear: 0,
      grow: [0.4, 0.8, 1, 0.9, 0.5, 0],
      seed: 1,
    }
