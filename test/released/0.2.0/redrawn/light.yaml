version: 2
picture: ../../art/hall.png
style: flat
frames: 8
ambient: 0.2
ambientColor: "#ff8060"
bands: 3
walls: ../../art/pillar.png
wallDepth: 4
glow: 8-10
glowMap: ../../art/window.png
heightMap: ../../art/hills.png
depth: 2
layers:
  - {
      effect: light,
      name: lantern,
      at: [50, 48],
      radius: { flicker: 60, amount: 8 },
      intensity: 1.5,
      color: "#80ff80",
      shine: 0.9,
      seed: 3,
      start: 0.25,
      end: 0.75,
    }
  - { effect: light, at: [120, 90], radius: 80, cone: 40, angle: 300, mask: ../../art/left.png }
  - { effect: light, hidden: true }
