version: 2
size: 96x72
frames: 8
background: "#000000"
layers:
  - {
      effect: flash,
      shape: slash,
      at: [40, 36],
      radius: 24,
      angle: 60,
      spread: 120,
      count: 2,
      thickness: 1.6,
      belly: 0.2,
      curl: 0.4,
      flip: true,
      colors: ice,
      outline: "#ff0000",
    }
