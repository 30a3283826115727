version: 1
picture: ../art/hall.png
frames: 6
layers:
  - { effect: glass, picture: ../art/ghost.gif, at: { keys: [[10, 40], [120, 30]] }, opacity: { keys: [0.8, 0.2] } }
  - { effect: glass, picture: ../art/ghost.gif, mode: screen }
