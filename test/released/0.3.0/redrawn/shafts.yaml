version: 2
picture: ../../art/hall.png
frames: 4
layers:
  - {
      effect: shafts,
      angle: 130,
      color: "#80c0ff",
      from: ../../art/window.png,
      walls: ../../art/pillar.png,
      length: 90,
      opacity: 0.8,
    }
