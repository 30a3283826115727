version: 2
picture: ../../art/hall.png
frames: 4
reserve: 16-31
layers:
  - {
      effect: glass,
      name: ghost,
      picture: ../../art/ghost.gif,
      at: { keys: [[10, 40], [120, 30]], ease: linear },
      opacity: { keys: [{ time: 0, value: 0.2, ease: in }, { time: 0.5, value: 0.8 }] },
      mask: ../../art/left.png,
      seed: 2,
    }
  - {
      effect: glass,
      picture: { file: ../../art/knight.png, grid: 24x24, tags: rows },
      tag: row1,
      at: [100, 60],
      mode: add,
      start: 0.25,
      end: 0.75,
    }
  - { effect: glass, picture: ../../art/ghost.gif, hidden: true }
