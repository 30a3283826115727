version: 2
size: 96x72
frames: 8
background: "#000000"
layers:
  - {
      effect: particles,
      shape: ring,
      at: [40, 56],
      width: 20,
      height: 40,
      wind: 0.6,
      angle: 20,
      opacity: 0.7,
      colors: ice,
      count: 14,
      radius: 5,
      spread: 80,
      life: 0.3,
      variety: 0.1,
      tail: 0.2,
      travel: [0, 0.2, 0.6],
      grow: [1, 1, 1],
      heat: [0.3, 0.1],
      wear: [0, 0.9],
      lift: [0, 0.3],
      sway: [0, 0.3],
      outline: "#ff0000",
    }
