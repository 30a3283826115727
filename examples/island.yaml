# Day, sunset, night and dawn in one loop. The lighthouse comes on at dusk, and turns three times.
version: 3
picture: art/island.png
scale: 3
frames: 192
ambient: { keys: [1, 0.85, 0.45, 0.42, 0.8] }
ambientColor: { keys: ["#ffffff", "#ff7858", "#4048c0", "#3850c0", "#ffa0c0"] }
glowMap: art/island-glow.png
layers:
  - effect: light
    at: [96, 34]
    radius: 170
    cone: 36
    angle: { keys: [0, 1080] }
    intensity: { keys: [0, 0, 1, 1, 0] }
    color: "#fff0b0"
