about: Dust that rolls out to both sides, for a landing
family: smoke
size: 48x24
pivot: [24, 23]
frames: 9
fps: 16
touches: [bottom]
stretch: [1, 1.6]
layers:
  - &roll
    effect: particles
    minSize: 21
    onlyIf: flat
    at: [1, 0]
    angle: 90
    height: 15
    burst: true
    stagger: 0.15
    shape: ball
    radius: 6.6
    count: 5
    spread: 40
    variety: 0.8
    travel: [0.3, 0.7, 0.86, 0.95, 1]
    lift: [0.08, 0.2, 0.3, 0.42, 0.56]
    grow: [0.6, 0.95, 1, 0.92, 0.7]
    heat: [1.05, 0.98, 0.85, 0.65]
    wear: [0, 0, 0, 0.35, 0.8]
    ground: true
    colors: ["#8a6a64", "#b8967c", "#dcc4a0", "#f6ead0"]
  - { <<: *roll, at: [-1, 0], angle: 270, seed: 1 }
  - {
      <<: *roll,
      at: [0, 0],
      angle: 0,
      height: 12,
      spread: 170,
      radius: 3.6,
      count: 4,
      stagger: 0,
      wear: 0,
      grow: [0.9, 1, 0.8, 0.55, 0.2],
      seed: 2,
    }
  # In a small box each side is one ball that rolls along the ground, and a bead that trails it.
  - &small
    <<: *roll
    minSize: 1
    maxSize: 20
    at: [0, 0]
    height: 17.5
    radius: 8
    count: 1
    stagger: 0
    spread: 0
    variety: 0
    heat: [1, 1, 1, 0.75, 0.7]
    travel: [0.2, 0.5, 0.66, 0.76, 0.84, 0.9]
    lift: [0.04, 0.12, 0.2, 0.28, 0.42, 0.56]
    grow: [0.6, 0.9, 1, 0.85, 0.55, 0.25]
    wear: 0
  - { <<: *small, angle: 270, radius: 7.2, end: 7f }
  - &bead {
      <<: *small,
      radius: 4.6,
      end: 6f,
      travel: [0, 0.15, 0.28, 0.4],
      lift: [0.04, 0.04, 0.06, 0.12],
      grow: [1, 1, 0.8, 0.4],
    }
  - { <<: *bead, angle: 270, end: 5f }
  # A bold side is a row of puffs that grow outward. The largest wears to a curl.
  - &large
    effect: particles
    onlyIf: bold
    minSize: 15
    at: [0, 0]
    angle: 90
    height: 15.7
    burst: true
    ground: true
    shape: ball
    radius: 5.6
    count: 1
    variety: 0
    travel: [0.25, 0.58, 0.8, 0.9, 0.95, 0.98, 1]
    lift: [0.06, 0.14, 0.2, 0.26, 0.33, 0.42, 0.52]
    grow: [0.6, 0.85, 1, 1, 1, 0.95, 0.7]
    heat: [1, 1, 1, 1, 1, 0.75, 0.75]
    wear: [0, 0, 0, 0.02, 0.3, 0.6, 0.9]
    colors: ["#8a6a64", "#b8967c", "#dcc4a0", "#f6ead0"]
  - { <<: *large, angle: 270, height: 16.7 }
  - &middle {
      <<: *large,
      height: 10,
      radius: 3.8,
      lift: [0.06, 0.14, 0.18, 0.3],
      grow: [0.8, 1, 1, 0.8, 0.3],
      wear: 0,
      end: 7f,
    }
  - { <<: *middle, angle: 270, height: 10.6 }
  - &inner { <<: *middle, height: 4.4, radius: 2.6, lift: [0.1, 0.16, 0.3], end: 6f }
  - { <<: *inner, angle: 270 }
  # The smallest billows up as well, so that its two puffs are large enough to be round.
  - &billow
    <<: *large
    minSize: 1
    maxSize: 14
    height: 15
    radius: 8.6
    travel: [0.3, 0.65, 0.85, 0.92, 0.96, 1, 1]
    lift: [0.1, 0.28, 0.42, 0.58, 0.76, 0.95, 1.1]
    grow: [0.6, 0.85, 1, 1, 0.9, 0.7, 0.45]
    wear: [0, 0, 0, 0, 0.2, 0.4, 0]
  - { <<: *billow, angle: 270 }
  - &trail { <<: *inner, minSize: 1, maxSize: 14, height: 6, radius: 4.4 }
  - { <<: *trail, angle: 270 }
