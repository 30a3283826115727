about: A column of fire that stands on the ground
family: flames
size: 32x64
pivot: [16, 57]
frames: 16
fps: 20
touches: [bottom]
stretch: [1.5, 2]
layers:
  - { effect: fire, shape: pillar, at: [0, 0], width: 18, height: 55, minSize: 21, onlyIf: flat }
  - { effect: fire, shape: pillar, at: [0, 0], width: 18, height: 54, turbulence: 0.8, maxSize: 20, onlyIf: flat }
  # A small one has too little core of its own.
  - {
      effect: particles,
      shape: flame,
      at: [0, -6],
      height: 34,
      radius: 5,
      count: 9,
      life: 0.4,
      spread: 0,
      variety: 0.3,
      sway: 0.06,
      travel: [0, 1],
      grow: [1, 0.9, 0.7, 0.4],
      heat: [1.1, 0.9, 0.7, 0.45],
      maxSize: 20,
      onlyIf: flat,
    }
  - { effect: fire, shape: pillar, at: [0, 3], width: 20, height: 57, onlyIf: bold }
