version: 2
size: 64x40
background: none
scale: 2
frames: 4
plays: 3
palette: ../../art/eight.hex
layers:
  - {
      effect: picture,
      name: walker,
      picture: { file: ../../art/knight.png, grid: 24x24, tags: "idle=0-3,walk=4-7" },
      tag: walk,
      at: { keys: [[0, 8], [30, 8]] },
      seed: 3,
    }
  - {
      effect: picture,
      picture: { file: ../../art/keyed.png, key: "#ff00ff" },
      at: [44, 2],
      opacity: 0.5,
      start: 0.25,
      end: 0.75,
    }
  - { effect: picture, picture: { file: ../../art/knight.aseprite, layer: picture, tag: idle }, at: [24, 0] }
  - { effect: picture, picture: ../../art/ghost.gif, hidden: true }
