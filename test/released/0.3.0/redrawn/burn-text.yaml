version: 2
size: 96x72
frames: 12
background: "#000000"
layers:
  - {
      effect: burn,
      text: HOT HO,
      font: ../../art/hot.otf,
      fontSize: 20,
      wrap: 34,
      align: left,
      color: "#4080ff",
      at: [40, 44],
      from: left,
      colors: ice,
      height: 12,
    }
