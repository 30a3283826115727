version: 2
size: 96x72
frames: 8
background: "#000000"
layers:
  - {
      effect: particles,
      at: [44, 44],
      height: 30,
      burst: true,
      stagger: 0.4,
      squash: 0.8,
      ground: true,
      swirl: [0, 70],
      flip: true,
    }
