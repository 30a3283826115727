about: A low cloud that churns and bubbles
family: smoke
size: 56x48
pivot: [28, 36]
frames: 24
fps: 12
layers:
  - &cloud
    effect: particles
    minSize: 24
    at: [0, 0]
    width: 17
    height: 24
    shape: ball
    radius: 10
    count: 12
    life: 2
    spread: 150
    variety: 0.6
    travel: [0, 0.25, 0.38, 0.44]
    lift: [0, 0, 0.12, 0.4, 0.8]
    grow: [0.3, 0.85, 1, 0.95, 0.8, 0.5]
    heat: [1.05, 0.95, 0.82, 0.72, 0.62]
    wear: [0, 0, 0, 0.05, 0.5, 0.9]
    colors: ["#402460", "#643c8c", "#9460b4", "#c494d8"]
  - { <<: *cloud, onlyIf: flat, minSize: 1, maxSize: 23, count: 6, radius: 10.5, width: 12, variety: 0.3 }
  - {
      <<: *cloud,
      onlyIf: bold,
      minSize: 1,
      maxSize: 23,
      at: [0, -3],
      count: 6,
      shape: puff,
      radius: 12,
      width: 20,
      variety: 0.3,
      heat: [0.75, 0.95, 0.95, 0.75, 0.7],
      wear: [0, 0, 0, 0.1, 0.45, 0.8],
      spread: 120,
      travel: [0, 0.15, 0.25, 0.3],
      lift: [0, 0, 0.05, 0.28, 0.66],
      grow: [0.45, 0.9, 1, 0.95, 0.8, 0.5],
    }
  - &bubbles {
      effect: particles,
      minSize: 24,
      ownColors: true,
      sharesOutline: true,
      at: [0, -3],
      width: 32,
      height: 27,
      shape: ring,
      radius: 3.4,
      count: 4,
      life: 1,
      spread: 0,
      variety: 0.55,
      travel: [0, 0.3, 0.62, 1],
      grow: [0.3, 0.7, 0.85, 0.9, 1.15],
      wear: [0.3, 0.6, 0.62, 0.65, 0.95],
      heat: 0.75,
      sway: 0.06,
      colors: poison,
      seed: 1,
    }
  - {
      <<: *bubbles,
      onlyIf: bold,
      minSize: 20,
      maxSize: 23,
      at: [0, -8],
      width: 34,
      height: 22,
      radius: 5.2,
      variety: 0.5,
      grow: [0, 0.6, 0.85, 0.95, 1.1],
      wear: 0.75,
      heat: 0.8,
    }
