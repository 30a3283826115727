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
      minSize: 16,
      colors: blue,
    }
  - { <<: *air, at: [2, -22], angle: 72, flip: true, seed: 1 }
  - {
      effect: flash,
      at: [0, 0],
      radius: 52,
      spread: 0,
      count: 1,
      thickness: 0.95,
      belly: 0.66,
      start: 0f,
      colors: blue,
    }
