about: A dark frame, then long spikes
family: stars
size: 64x64
frames: 8
fps: 18
layers:
  - &spikes { effect: flash, at: [0, 0], radius: 30, count: 9, impact: true, colors: pink, minSize: 24 }
  # A small box has four, which reach into its corners.
  - &spike {
      <<: *spikes,
      at: [-4, 4],
      count: 1,
      spread: 0,
      angle: 45,
      radius: 43,
      thickness: 0.95,
      belly: 0.36,
      minSize: 1,
      maxSize: 23,
    }
  - { <<: *spike, at: [-4, -4], angle: 135, radius: 36 }
  - { <<: *spike, at: [4, -4], angle: 225 }
  - { <<: *spike, at: [4, 4], angle: 315, radius: 39 }
