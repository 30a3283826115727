version: 1
picture: ../art/dungeon.png
frames: 6
seed: 7
layers:
  - { effect: fire, at: [36, 45], height: 28, cast: 62 }
  - { effect: fire, at: [96, 45], hidden: true }
  - { effect: fire, at: { orbit: [140, 60], radius: 14 }, height: { flicker: 30, amount: 6 }, colors: blue }
