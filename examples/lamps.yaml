# Colored lights add up where they cross, over relief taken from the picture's own brightness.
version: 3
picture: art/dungeon.png
scale: 3
frames: 72
ambient: 0.3
bump: true
layers:
  - { effect: light, name: warm, color: "#ff9058", radius: 52, at: { orbit: [96, 52], radius: [56, 16] } }
  - {
      effect: light,
      name: cool,
      color: "#68b8ff",
      radius: 52,
      at: { orbit: [96, 52], radius: [56, 16], turns: -1, phase: 0.5 },
    }
