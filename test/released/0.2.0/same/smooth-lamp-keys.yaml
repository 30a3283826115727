version: 2
picture: ../../art/hall.png
style: smooth
layers:
  - {
      effect: light,
      at: [50, 48],
      radius: 70,
      ambient: 0.3,
      ambientColor: "#8090ff",
      bands: 3,
      walls: ../../art/pillar.png,
      wallDepth: 4,
      glow: 8-10,
      glowMap: ../../art/window.png,
      normalMap: ../../art/normals.png,
      normalGreen: down,
      depth: 2,
    }
