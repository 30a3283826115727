about: A ring that runs out along the ground, and throws up spikes
family: rings
size: 64x44
pivot: [32, 29]
frames: 7
fps: 15
layers:
  - &ring { effect: flash, shape: ring, at: [0, 0], radius: 30, squash: 0.6, thickness: 1.4, onlyIf: flat }
  - &spikes
    effect: flash
    shape: burst
    at: [0, 0]
    radius: 27
    spread: 110
    count: 5
    thickness: 1.1
    minSize: 20
    onlyIf: flat
  # Bold spikes rise behind the ring, so that they do not tangle with it.
  - <<: *spikes
    onlyIf: bold
    minSize: 24
    at: [0, -2]
    radius: 26
    spread: 100
    count: 3
    thickness: 1.2
    start: 0f
    poses: [{ size: 0.75, heat: -1 }, {}, { gap: 0.5 }]
  - &bold
    <<: *ring
    onlyIf: bold
    minSize: 24
    at: [0, 0]
    squash: 0.58
    thickness: 1
    poses:
      - { size: 0.5, heat: -1 }
      - { size: 0.7 }
      - { size: 0.86, hole: 0.45 }
      - { hole: 0.64 }
      - { hole: 0.78, heat: 1 }
      - { hole: 0.9, heat: 1, gap: 0.3 }
  - { <<: *bold, minSize: 1, maxSize: 23, at: [0, -6], squash: 0.38 }
