version: 2
size: 96x72
frames: 8
background: "#000000"
layers:
  - {
      effect: smoke,
      text: HOT HO,
      font: ../../art/hot.otf,
      fontSize: 20,
      wrap: 34,
      align: right,
      at: [44, 40],
      height: 14,
    }
