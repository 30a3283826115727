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
  - { effect: fire, at: [0, 0], width: 18, height: 36, start: 0f, end: 3f }
