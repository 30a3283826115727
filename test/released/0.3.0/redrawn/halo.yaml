version: 2
size: 96x72
frames: 2
background: "#000000"
layers:
  - {
      effect: halo,
      text: HOT HO,
      font: ../../art/hot.otf,
      fontSize: 20,
      wrap: 34,
      align: left,
      at: [40, 40],
      color: "#4080ff",
      radius: 7,
      opacity: 0.7,
    }
