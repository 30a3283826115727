version: 2
picture: ../../art/hall.png
style: smooth
frames: 4
seed: 4
ambient: { flicker: 0.3, amount: 0.1 }
ambientSeed: 3
ambientColor: "#8090ff"
bands: 3
walls: ../../art/pillar.png
wallDepth: 4
glow: 8-10
glowMap: ../../art/window.png
glowColor: "#ff8040"
normalMap: ../../art/normals.png
normalGreen: down
depth: 2
layers:
  - { effect: picture, picture: ../../art/ghost.gif, at: [70, 30], shadow: true }
  - { effect: light, at: [50, 48], radius: 70, intensity: 1.4, color: "#ffd090", squash: 0.3, shine: 0.8 }
  - { effect: light, at: [120, 90], radius: 60, cone: 40, angle: 300, bump: true, ownRelief: true }
