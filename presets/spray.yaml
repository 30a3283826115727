about: Sparks that glance off a hit, and fall
family: stars
size: 48x48
pivot: [8, 24]
facing: 90
frames: 9
fps: 20
layers:
  - &sparks
    effect: particles
    minSize: 24
    at: [0, 0]
    angle: 80
    height: 37
    burst: true
    shape: spark
    radius: 2.6
    count: 7
    spread: 70
    variety: 0.75
    tail: 0.2
    travel: [0, 0.68, 0.88, 0.97, 1]
    lift: [0, 0, -0.01, -0.06, -0.14]
    grow: [0.6, 0.9, 0.72, 0.5, 0.3]
    heat: [1.1, 0.85, 0.62, 0.42, 0.2]
  - { <<: *sparks, minSize: 1, maxSize: 23, count: 3, radius: 3, spread: 76, height: 36, variety: 0.3, tail: 0.16 }
  - {
      effect: particles,
      at: [1, 0],
      end: 2f,
      height: 1,
      burst: true,
      shape: star,
      radius: 5.4,
      count: 1,
      variety: 0,
      travel: 0,
      grow: [1, 0.6, 0.3],
      heat: [1, 0.8],
    }
