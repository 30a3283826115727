version: 1
picture: ../art/camp.png
frames: 4
palette: pico-8
ramps: ["0,1,3,11", "0,2,4,9,15"]
reserve: 14
layers:
  - { effect: picture, picture: ../art/ghost.gif, at: [20, 30] }
  - { effect: light, at: [64, 70], radius: 30, bump: true }
  - { effect: fire, at: [64, 72], height: 30, width: 12, cast: 58, castColor: white }
