version: 2
size: 96x72
frames: 16
background: "#000000"
layers:
  - {
      name: Arm,
      at: [60, 44],
      angle: 70,
      flip: true,
      start: 3f,
      end: 0.48s,
      seed: 2,
      group: [{ effect: fire, at: [0, -10], height: 24 }, { hidden: true, group: [{ effect: smoke }] }],
    }
