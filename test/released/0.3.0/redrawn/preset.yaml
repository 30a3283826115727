version: 2
size: 96x72
frames: 8
background: "#000000"
layers:
  - {
      preset: torch,
      at: [30, 60],
      angle: 30,
      flip: true,
      size: 36x48,
      colors: ice,
      wind: 0.7,
      opacity: 0.8,
      outline: "#ff0000",
    }
