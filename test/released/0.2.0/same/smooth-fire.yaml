version: 2
$schema: scene.schema.json
picture: ../../art/hall.png
style: smooth
frames: 4
fps: 12
seed: 9
layers:
  - {
      effect: fire,
      name: torch,
      at: [30, 80],
      width: 14,
      height: { flicker: 30, amount: 4, speed: 5 },
      wind: 0.3,
      seed: 4,
      cast: 40,
      castColor: "#ffc88c",
    }
  - { effect: fire, at: [110, 70], height: 26, angle: 60, colors: "#200060,#4080ff,#ffffff", opacity: 0.75, bands: 4 }
  - { effect: fire, hidden: true }
