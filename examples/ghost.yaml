# A ghost drifts and fades, and its pale light goes with it. The night sky's slots never darken.
version: 3
picture: art/hall.png
scale: 3
frames: 96
glow: 8-10
layers:
  - effect: light
    at: { orbit: [80, 48], radius: [48, 7], turns: [1, 3] }
    radius: { flicker: 46, amount: 2 }
    color: "#c8f0ff"
  - effect: glass
    picture: art/ghost.gif
    at: { orbit: [67, 32], radius: [48, 7], turns: [1, 3] }
    opacity: { keys: [0.75, 0.35, 0.75, 0.5] }
