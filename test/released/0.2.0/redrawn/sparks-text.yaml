version: 2
size: 96x96
background: none
frames: 16
layers:
  - {
      effect: sparks,
      text: HOT TO,
      font: ../../art/hot.otf,
      fontSize: 24,
      wrap: 44,
      align: left,
      at: [40, 66],
      height: 20,
    }
