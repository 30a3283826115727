about: Sparks that drift up
family: smoke
size: 32x48
pivot: [16, 46]
frames: 24
fps: 16
touches: [bottom]
layers:
  - { effect: sparks, onlyIf: flat, maxSize: 23, at: [0, 0], width: 10, height: 38, amount: 0.6 }
  - { effect: sparks, onlyIf: flat, minSize: 24, at: [0, 0], width: 12, height: 38, amount: 1.4 }
  - &embers
    effect: particles
    onlyIf: flat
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
  # Bold ones flare as crosses, and cool to specks as they climb.
  - &bold
    <<: *embers
    onlyIf: bold
    minSize: 1
    at: [0, -3]
    width: 11
    height: 38
    shape: star
    radius: 4.8
    count: 3
    life: 1.5
    tail: 0
    sway: [0, 0.06]
    variety: 0.15
    travel: [0, 0.3, 0.56, 0.8, 1]
    grow: [0.4, 1, 1, 0.75, 0.4, 0.2]
    heat: [0.9, 0.75, 0.55, 0.35, 0.15]
  - { <<: *bold, minSize: 21, width: 26, radius: 1.6, count: 2, life: 0.75, heat: [0.6, 0.45, 0.3, 0.15], seed: 1 }
