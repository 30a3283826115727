version: 1
picture: ../art/hall.png
layers:
  - {
      effect: light,
      at: [60, 48],
      beam: ../art/cross.png,
      radius: 44,
      normalMap: ../art/normals.png,
      mask: ../art/left.png,
    }
