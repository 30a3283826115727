version: 2
picture: ../../art/falls.png
frames: 4
layers:
  - {
      effect: cycle,
      name: water,
      range: ["24-27:-2", { slots: 16-23, speed: 1, direction: reverse }],
      mask: ../../art/left.png,
      start: 0.25,
      end: 0.75,
      seed: 1,
    }
  - {
      effect: haze,
      name: heat,
      strength: 3,
      height: 56,
      wavelength: 8,
      speed: 1,
      mask: ../../art/left.png,
      start: 0.25,
      end: 0.75,
      seed: 2,
    }
  - {
      effect: tint,
      name: dusk,
      color: "#4020a0",
      amount: 0.4,
      mask: ../../art/left.png,
      start: 0.5,
      end: 0.75,
      seed: 3,
    }
  - { effect: cycle, range: 28-31, hidden: true }
  - { effect: haze, hidden: true }
  - { effect: tint, hidden: true }
