# Colored lights add up where they cross, over relief taken from the picture's own brightness.
version: 1
picture: art/dungeon.png
scale: 3
frames: 72
layers:
  - {
      effect: light,
      color: "#ff7848",
      radius: 62,
      ambient: 0.12,
      bump: true,
      at: { orbit: [96, 52], radius: [56, 16] },
    }
  - { effect: light, color: "#48a8ff", radius: 62, at: { orbit: [96, 52], radius: [56, 16], turns: -1, phase: 0.5 } }
