about: A thin, white plume that curls away
family: smoke
size: 24x32
pivot: [12, 30]
frames: 24
fps: 16
touches: [bottom]
layers:
  - &plume
    effect: particles
    onlyIf: flat
    at: [0, 0]
    height: 27
    shape: ball
    radius: 3.9
    count: 9
    life: 1.1
    spread: 10
    variety: 0.45
    travel: [0, 0.26, 0.49, 0.68, 0.84, 0.97]
    grow: [0.4, 0.6, 0.85, 1, 1, 0.7]
    heat: [1.1, 1.05, 0.95, 0.75]
    wear: [0, 0, 0, 0.3, 0.62, 0.9]
    sway: [0, 0.1, 0.16]
    colors: ["#a4aec6", "#d2d9e6", "#fbfdff"]
  # A bold one is a ribbon that snakes up, and sheds small puffs.
  - &puffs
    <<: *plume
    onlyIf: bold
    minSize: 21
    radius: 2.4
    count: 3
    spread: 38
    variety: 0
    travel: [0, 1]
    grow: [0, 0, 0.7, 1, 0.95, 0.7, 0.4]
    heat: 1
    wear: 0
    sway: 0
  - {
      <<: *puffs,
      shape: puff,
      radius: 3.1,
      count: 14,
      spread: 0,
      tail: 0.1,
      grow: [0.35, 0.6, 0.9, 1, 0.8, 0.5, 0.1],
      sway: [0, 0.11, 0.13],
    }
  # A small ribbon would be a squiggle, so it is puffs that swell and part.
  - <<: *puffs
    minSize: 1
    maxSize: 20
    radius: 5.6
    life: 1.5
    spread: 0
    grow: [0.45, 0.75, 1, 0.8, 0.35]
    heat: [1, 1, 1, 0.8]
    sway: [0, 0.14, 0.2]
