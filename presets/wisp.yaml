about: A will-o'-the-wisp that drifts to and fro, with a curling tail
family: flames
size: 32x34
pivot: [16, 24]
frames: 24
fps: 16
stretch: [1, 1.2]
layers:
  # What it sheds rises from where it was, and so curls as it drifts.
  - &shed
    effect: particles
    shape: spark
    at: { orbit: [0, 0], radius: [5, 2], turns: [1, 2] }
    height: 19
    radius: 2
    count: 4
    life: 0.75
    spread: 54
    tail: 0.3
    travel: [0, 0.3, 0.65, 1]
    grow: [1.5, 1.3, 0.8, 0.2]
    heat: [0.6, 0.5, 0.35, 0.2]
    minSize: 21
    onlyIf: flat
    colors: ice
  - &body
    <<: *shed
    radius: 5.6
    count: 60
    spread: 0
    tail: 0
    variety: 0
    grow: [1, 0.85, 0.55, 0.34, 0.2, 0.06]
    heat: [0.55, 0.5, 0.42, 0.3, 0.15]
    minSize: 1
  - { <<: *body, radius: 4.2, height: 9, count: 24, life: 0.375, heat: [1, 0.9, 0.75, 0.6] }
  # A bold one is two smooth streaks.
  - &bold { <<: *body, onlyIf: bold, height: 19, radius: 5.6, count: 24, tail: 0.04 }
  - { <<: *bold, radius: 3.7, height: 9, count: 16, life: 0.3, tail: 0, heat: [1, 0.9, 0.75, 0.6] }
