about: A low cloud that churns and bubbles
family: smoke
size: 56x48
pivot: [28, 36]
frames: 24
fps: 12
layers:
  - &cloud
    effect: particles
    onlyIf: flat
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
  - &bubbles {
      effect: particles,
      onlyIf: flat,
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
  # A bold one is a heap that rolls in place, and bubbles that leave its top.
  - &rising
    effect: particles
    onlyIf: bold
    minSize: 15
    at: [0, -13]
    width: 38
    height: 16
    shape: ball
    radius: 4.6
    count: 3
    life: 1
    spread: 0
    variety: 0
    travel: [0, 1]
    grow: [1, 1, 0.85, 0.6, 0.25]
    heat: 0.8
    colors: poison
    ownColors: true
    sharesOutline: true
  - &heap
    <<: *rising
    ownColors: false
    colors: ["#402460", "#643c8c", "#9460b4", "#c494d8"]
    at: [0, -2]
    width: 1
    height: 17.5
    shape: puff
    angle: 90
    radius: 9.5
    travel: [0.2, 0.7, 1, 1]
    lift: [0.1, 0.3, 0.1, 0.1]
    grow: [0.8, 1, 0.85, 0.6, 0.25]
    heat: [1, 1, 1, 0.75]
  - { <<: *heap, angle: 270, seed: 3 }
  - { <<: *heap, angle: 0, height: 15, spread: 80, lift: 0, radius: 10.5, seed: 5 }
  # The smallest is three lobes that swell in turn, and bubbles that leave them.
  - { <<: *rising, minSize: 1, maxSize: 14, at: [11, -17], width: 1, height: 14, radius: 6.5, count: 1 }
  - &lobe
    <<: *heap
    minSize: 1
    maxSize: 14
    shape: ball
    at: [-3, -11]
    angle: 0
    height: 3
    radius: 15
    count: 1
    travel: 0
    lift: 0
    grow: [0.9, 1.05, 0.9]
    heat: 1
  - { <<: *lobe, at: [-12, -7], radius: 11, grow: [1.04, 0.85, 1.04] }
  - { <<: *lobe, at: [9, -7.5], radius: 12, grow: [1, 0.85, 1.04, 1] }
