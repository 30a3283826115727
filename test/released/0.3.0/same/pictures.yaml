version: 2
picture: ../../art/hall.png
frames: 4
reserve: 16-31
layers:
  - {
      effect: glass,
      picture: ../../art/ghost.gif,
      at: { keys: [[10, 40], [120, 30]], ease: linear },
      opacity: 0.7,
      mode: screen,
      refract: 2,
    }
  - {
      effect: glass,
      picture: { file: ../../art/knight.png, grid: 24x24, tags: rows },
      tag: row1,
      at: [100, 60],
      start: 1f,
      end: 3f,
    }
  - {
      effect: picture,
      picture: { file: ../../art/knight.png, grid: 24x24, tags: rows },
      tag: row0,
      at: [10, 60],
      opacity: 0.8,
    }
  - { effect: tint, sprite: ../../art/ghost.gif, at: [70, 70], color: "#40ff40" }
  - {
      effect: text,
      text: HOT HO,
      font: ../../art/hot.otf,
      fontSize: 20,
      wrap: 34,
      align: left,
      at: [80, 24],
      color: "#ffe0a0",
      outline: "#402000",
      opacity: 0.9,
    }
  - { effect: haze, hidden: true }
