version: 2
size: 160x96
background: none
frames: 32
layers:
  - {
      effect: burn,
      name: words,
      text: HOT TO,
      font: ../../art/hot.otf,
      fontSize: 24,
      wrap: 44,
      align: right,
      color: "#80c0ff",
      at: [70, 60],
      from: left,
      colors: purple,
      height: 12,
      mask: ../../art/left.png,
      start: 0.25,
      end: 0.75,
      seed: 2,
    }
  - { effect: burn, hidden: true }
