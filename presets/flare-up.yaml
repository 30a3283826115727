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
    onlyIf: flat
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
  - { effect: fire, at: [0, 0], width: 18, height: 36, start: 0f, end: 3f, onlyIf: flat }
  # A bold one tears into three drops of flame, which rise and burn out in turn.
  - &drop
    effect: fire
    onlyIf: bold
    at: { keys: [[0, -2], [0, -2], [0, -2], [-5, -4], [-7, -7], [-8, -12], [-8, -17], [-7, -22], [-7, -22]] }
    height: { keys: [20, 20, 20, 20, 18, 14, 9, 5, 1] }
    minSize: 21
    width: 8
    turbulence: 0.5
    trail: 0
    start: 2f
    end: 8f
  - <<: *drop
    at: { keys: [[0, -2], [0, -2], [0, -2], [5, -2], [7, -4], [8, -8], [8, -13], [8, -18], [8, -18]] }
    height: { keys: [17, 17, 17, 17, 17, 14, 11, 7, 1] }
  - <<: *drop
    at: { keys: [[0, 1], [0, 1], [0, 1], [0, -1], [0, -6], [0, -13], [0, -19], [0, -25], [0, -28]] }
    height: { keys: [36, 36, 36, 34, 30, 23, 17, 11, 1] }
    minSize: 1
    width: 21
    turbulence: 0.6
    start: 0f
