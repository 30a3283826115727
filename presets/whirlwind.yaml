about: Streaks of light that spiral up round a figure
family: magic
size: 40x48
pivot: [20, 39]
frames: 16
fps: 16
layers:
  - &streaks
    effect: particles
    minSize: 24
    at: [0, 0]
    height: 16
    shape: spark
    radius: 2.6
    count: 2
    life: 1
    spread: 0
    squash: 0.66
    variety: 0.15
    tail: 0.3
    travel: [0.95, 1, 0.85, 0.5]
    swirl: [0, 560]
    lift: [0, 0.5, 1.2, 2.1]
    grow: [0.25, 1, 1, 0.75, 0.2]
    heat: [0.7, 1, 0.95, 0.55]
    colors: purple
  - { <<: *streaks, swirl: [180, 740], radius: 1.5, tail: 0.2, heat: [0.5, 0.7, 0.7, 0.4], seed: 1 }
  - { <<: *streaks, minSize: 1, maxSize: 23, radius: 3.6, height: 15 }
