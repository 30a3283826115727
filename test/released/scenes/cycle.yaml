version: 1
picture: ../art/falls.png
frames: 6
layers:
  - { effect: cycle, range: ["24-27:-2", { slots: 16-23, speed: 1, direction: reverse }] }
