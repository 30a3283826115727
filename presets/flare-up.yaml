about: A flame that leaps up white, and tears into tongues
family: flames
size: 32x48
pivot: [16, 39]
frames: 9
fps: 16
plays: 1
touches: [bottom]
stretch: [1.3, 1.25]
layers:
  - &tongue
    effect: particles
    minSize: 24
    shape: spark
    burst: true
    count: 1
    variety: 0
    start: 1f
    end: 9f
    at: [0, 0]
    height: 10
    radius: 3
    tail: 0.42
    travel: [0.2, 0.7, 0.95, 0.9, 0.55, 0.35, 0.55, 0.95]
    swirl: 90
    lift: [-0.4, 0.2, 1, 1.7, 2.3, 2.8, 3.2, 3.4]
    grow: [0, 0, 0.85, 0.9, 0.75, 0.55, 0.3]
    heat: [1, 0.8, 0.6, 0.42, 0.2, 0.2]
    colors: ["#c0206c", "#f7771e", "#ffb938", "#ffe680", "#fffbe0"]
  - {
      <<: *tongue,
      flip: true,
      end: 8f,
      travel: [0.2, 0.75, 1, 0.9, 0.55, 0.55, 0.9],
      lift: [-0.4, 0, 0.6, 1.2, 1.7, 2.1, 2.4],
    }
  - { effect: fire, at: [0, 0], width: 18, height: 36, start: 0f, end: 3f, minSize: 24 }
  # A small one tears into three drops of flame, which rise and burn out in turn.
  - &drop
    effect: flash
    shape: burst
    onlyIf: flat
    maxSize: 23
    count: 1
    spread: 20
    at: [0, 5]
    radius: 40
    belly: 0.3
    thickness: 1.35
    curl: 0.015
    colors: ["#a82828", "#d8381e", "#f7771e", "#ffb938", "#fffbe0"]
    poses:
      - { size: 0.5, heat: -1 }
      - { size: 0.86 }
      - {}
      - { size: 0.96, gap: 0.14 }
      - { gap: 0.32, heat: 1 }
      - { gap: 0.5, heat: 1 }
      - { gap: 0.66, heat: 2 }
      - { gap: 0.82, heat: 3 }
  - &flank
    <<: *drop
    at: [-3, 5]
    angle: -23
    radius: 30
    curl: 0.05
    start: 1f
    poses:
      [
        { size: 0.55, heat: 1 },
        { size: 0.85 },
        { gap: 0.14, heat: 1 },
        { gap: 0.4, heat: 1 },
        { gap: 0.6, heat: 2 },
        { gap: 0.8, heat: 3 },
      ]
  - { <<: *flank, at: [3, 5], angle: 28, radius: 24, curl: -0.05, end: 6f }
  # A bold one leaps from a spark, and its tongues leave as hooks that curl away.
  - &hook
    effect: flash
    shape: slash
    onlyIf: bold
    maxSize: 23
    at: [2, -18]
    radius: 17
    angle: 270
    spread: 170
    squash: 0.35
    thickness: 1.5
    belly: 0.35
    start: 3f
    colors: ["#a82828", "#d8381e", "#f7771e", "#ffb938", "#ffe680"]
    poses:
      [
        { size: 0.6 },
        { size: 0.74, hole: 0.2 },
        { size: 0.88, hole: 0.5, heat: 1 },
        { size: 0.96, hole: 0.8, heat: 1 },
        { hole: 0.95, heat: 2, gap: 0.4 },
      ]
  - { <<: *hook, at: [0, -13], radius: 15, angle: 90, flip: true, end: 7f }
  - {
      effect: fire,
      onlyIf: bold,
      maxSize: 23,
      at: [0, 1],
      width: 24,
      height: 36,
      colors: ["#d8381e", "#f7771e", "#ffb938", "#fffbe0"],
      start: 0f,
      end: 3f,
    }
