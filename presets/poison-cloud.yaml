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
  # A bold one keeps its shape: each lobe goes round a small circle, a little after the last.
  - &lobe
    effect: particles
    onlyIf: bold
    minSize: 21
    at: { orbit: [8, -11], radius: 2.6, turns: 2 }
    height: 24
    shape: ball
    radius: 9
    count: 1
    variety: 0
    travel: 0
    grow: 1
    heat: 1
    colors: ["#402460", "#643c8c", "#9460b4", "#c494d8"]
  - { <<: *lobe, radius: 11.5, at: { orbit: [-5, -11], radius: 2.6, turns: 2, phase: 0.3 } }
  - { <<: *lobe, radius: 9.5, at: { orbit: [13, -4], radius: 2.6, turns: 2, phase: 0.75 } }
  - { <<: *lobe, radius: 9.5, at: { orbit: [-13, -4], radius: 2.6, turns: 2, phase: 0.55 } }
  - { <<: *lobe, at: { orbit: [1, -3], radius: [2.5, 1], turns: 2, phase: 0.1 } }
  - &small { <<: *lobe, minSize: 1, maxSize: 20, radius: 9.6, at: { orbit: [14, -6], radius: [0, 1.5], turns: 2 } }
  - { <<: *small, radius: 14, at: { orbit: [0, -10], radius: [0, 1.5], turns: 2, phase: 0.33 } }
  - { <<: *small, at: { orbit: [-14, -6], radius: [0, 1.5], turns: 2, phase: 0.67 } }
  - &few {
      <<: *bubbles,
      onlyIf: bold,
      minSize: 21,
      at: [0, -13],
      width: 38,
      height: 17,
      radius: 4.4,
      count: 2,
      variety: 0,
      grow: [0.4, 0.75, 0.9, 1, 1.1],
      wear: [0, 0, 0.9, 0.9],
      heat: 0.8,
    }
  - { <<: *few, minSize: 1, maxSize: 20, at: [0, -19], width: 26, height: 6, radius: 7.4, count: 1, life: 1 }
