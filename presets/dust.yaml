about: Dust that rolls out to both sides, for a landing
family: smoke
size: 48x24
pivot: [24, 23]
frames: 9
fps: 16
touches: [bottom]
stretch: [1, 1.6]
layers:
  - &roll
    effect: particles
    minSize: 21
    at: [1, 0]
    angle: 90
    height: 15
    burst: true
    stagger: 0.15
    shape: ball
    radius: 6.6
    count: 5
    spread: 40
    variety: 0.8
    travel: [0.3, 0.7, 0.86, 0.95, 1]
    lift: [0.08, 0.2, 0.3, 0.42, 0.56]
    grow: [0.6, 0.95, 1, 0.92, 0.7]
    heat: [1.05, 0.98, 0.85, 0.65]
    wear: [0, 0, 0, 0.35, 0.8]
    ground: true
    colors: ["#8a6a64", "#b8967c", "#dcc4a0", "#f6ead0"]
  - { <<: *roll, at: [-1, 0], angle: 270, seed: 1 }
  - {
      <<: *roll,
      at: [0, 0],
      angle: 0,
      height: 12,
      spread: 170,
      radius: 3.6,
      count: 4,
      stagger: 0,
      wear: 0,
      grow: [0.9, 1, 0.8, 0.55, 0.2],
      seed: 2,
    }
  - &small {
      <<: *roll,
      minSize: 1,
      maxSize: 20,
      height: 13,
      radius: 7.5,
      count: 3,
      stagger: 0.3,
      spread: 50,
      variety: 0.2,
      heat: [1, 1, 0.8, 0.7],
      travel: [0.3, 0.7, 0.9, 1, 1],
      lift: [0.15, 0.35, 0.55, 0.8],
      grow: [0.7, 1, 1, 0.8, 0.5],
    }
  - { <<: *small, at: [-1, 0], angle: 270, seed: 1 }
