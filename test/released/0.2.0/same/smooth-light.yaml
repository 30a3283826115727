version: 2
picture: ../../art/hall.png
style: smooth
frames: 4
ambient: { keys: [0.1, 0.4] }
ambientColor: "#8090ff"
walls: ../../art/pillar.png
wallDepth: 4
glow: 8-10
glowMap: ../../art/window.png
normalMap: ../../art/normals.png
normalGreen: down
depth: 2
layers:
  - {
      effect: light,
      at: { orbit: [50, 48], radius: [12, 6], turns: [1, 2], phase: 0.25 },
      radius: 70,
      intensity: 1.4,
      color: "#ffd090",
      shine: 0.8,
    }
  - { effect: light, at: [140, 80], radius: 60, cone: 50, angle: 315, heightMap: ../../art/hills.png, ownRelief: true }
