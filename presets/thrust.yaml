about: A spear's stab, with the air parting round it
family: slashes
size: 36x56
pivot: [18, 54]
frames: 8
fps: 18
layers:
  - &air {
      effect: flash,
      shape: slash,
      at: [-2, -22],
      radius: 23,
      angle: -72,
      spread: 170,
      squash: 0.55,
      thickness: 0.8,
      start: 1f,
      minSize: 24,
      colors: blue,
    }
  - { <<: *air, at: [2, -22], angle: 72, flip: true, seed: 1 }
  - &spear {
      effect: flash,
      at: [0, 0],
      radius: 52,
      spread: 0,
      count: 1,
      thickness: 0.95,
      belly: 0.66,
      start: 0f,
      minSize: 24,
      colors: blue,
    }
  - {
      <<: *spear,
      poses: [{ size: 0.5, heat: -1 }, {}, { gap: 0.3, heat: 1 }],
      thickness: 1.5,
      belly: 0.6,
      minSize: 1,
      maxSize: 23,
    }
  # A small one has no room for the air, and shows where its point lands.
  - effect: flash
    shape: star
    at: [0, -31]
    radius: 16
    start: 2f
    maxSize: 23
    colors: blue
    poses: [{ size: 0.7, heat: -1 }, {}, { size: 0.82, heat: 1 }, { size: 0.6, heat: 1 }, { size: 0.36, heat: 2 }]
