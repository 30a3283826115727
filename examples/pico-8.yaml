# A campfire in PICO-8's 16 colors, shaded along ramps that the artist chose.
version: 1
picture: art/camp.png
palette: pico-8
scale: 3
ramps: ["0,1,3,11", "0,2,4,9,15", "0,2,8"]
layers:
  - { effect: light, at: [64, 70], radius: 30, ambient: 0.2, glow: "1,7" }
  - { effect: fire, at: [64, 72], height: 30, width: 12, cast: 58, castColor: white }
