version: 1
picture: ../art/keep.png
frames: 4
fps: 10
layers:
  - { effect: text, text: Press start, fontSize: 20, color: "#ffd070", opacity: { keys: [1, 0.15] } }
  - { effect: text, text: 1997, fontSize: 8, at: [120, 120], outline: none }
