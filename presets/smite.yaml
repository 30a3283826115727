about: A spear of light falls, and splashes on the ground
family: magic
size: 48x56
pivot: [24, 46]
frames: 9
fps: 15
layers:
  - &ring
    effect: flash
    shape: ring
    at: [0, 0]
    radius: 22
    squash: 0.7
    thickness: 1.2
    start: 2f
    minSize: 21
    onlyIf: flat
    colors: holy
  - &spear
    effect: flash
    shape: burst
    at: [0, -43]
    radius: 45
    angle: 180
    spread: 0
    count: 1
    thickness: 1.05
    belly: 0.7
    start: 0f
    onlyIf: flat
    colors: holy
  - effect: flash
    at: [0, 0]
    radius: 32
    spread: 90
    count: 3
    thickness: 0.95
    onlyIf: flat
    start: 2f
    colors: holy
  # A bold spear lands as a star, which rises clear of a ring. In a small box the ring takes its place.
  - &pool
    <<: *ring
    onlyIf: bold
    minSize: 21
    at: [0, -3]
    squash: 0.55
    thickness: 1
    start: 3f
    poses:
      - { size: 0.75, hole: 0.3 }
      - { size: 0.9, hole: 0.5 }
      - { hole: 0.68 }
      - { hole: 0.88 }
      - { hole: 0.9, heat: 1, gap: 0.25 }
  - &round
    <<: *pool
    minSize: 15
    maxSize: 20
    at: [0, -15]
    squash: 0
    poses:
      - { size: 0.84, hole: 0.3, heat: -1 }
      - { hole: 0.5 }
      - { hole: 0.66 }
      - { hole: 0.88 }
      - { hole: 0.9, heat: 1, gap: 0.25 }
  - &head
    effect: flash
    shape: spear.png
    onlyIf: bold
    minSize: 21
    at: [0, -27]
    radius: 23.5
    angle: 180
    start: 0f
    colors: holy
    poses: [{ size: 0.64, heat: -1 }]
  - &small {
      <<: *head,
      shape: spear-small.png,
      minSize: 1,
      maxSize: 20,
      at: [0, -27],
      poses: [{ size: 0.55, heat: -1 }],
    }
  - { <<: *head, at: [0, -16], start: 1f, poses: [{}] }
  - { <<: *small, at: [0, -17], start: 1f, poses: [{}] }
  - &star
    effect: flash
    shape: star
    onlyIf: bold
    at: [0, -16]
    radius: 22
    thickness: 1.15
    start: 2f
    colors: holy
    poses: [{}]
  - <<: *star
    minSize: 21
    at: [0, -28]
    radius: 14
    start: 3f
    poses: [{}, { size: 0.86 }, { size: 0.7, heat: 1 }, { size: 0.5, heat: 1 }]
  # The smallest ring hollows in larger steps, so that each shows.
  - <<: *round
    minSize: 1
    maxSize: 14
    poses:
      - { size: 0.84, hole: 0.2, heat: -1 }
      - { hole: 0.4 }
      - { hole: 0.66 }
      - { hole: 0.88 }
      - { hole: 0.9, heat: 1, gap: 0.25 }
