version: 1
picture: ../art/ghost.gif
layers:
  - { effect: fire, colors: green }
