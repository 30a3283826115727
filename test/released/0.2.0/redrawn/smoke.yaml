version: 2
size: 96x96
background: none
frames: 24
layers:
  - {
      effect: smoke,
      name: jet,
      at: [20, 70],
      width: 14,
      height: 44,
      angle: 60,
      wind: 0.3,
      opacity: 0.5,
      colors: green,
      amount: 3,
      seed: 4,
    }
  - { effect: smoke, hidden: true }
