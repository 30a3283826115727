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
  # A bold one is a few puffs that soon wear to curls.
  - <<: *plume
    onlyIf: bold
    height: 26
    radius: 5.4
    count: 3
    life: 1.5
    spread: 0
    variety: 0
    travel: [0, 0.3, 0.56, 0.78, 0.94]
    grow: [0.4, 0.8, 1, 1, 0.75]
    heat: [1, 1, 1, 0.8]
    wear: [0, 0, 0.35, 0.65, 0.92]
    sway: [0, 0.1, 0.14]
