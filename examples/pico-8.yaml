# A campfire in PICO-8's 16 colors, shaded along ramps that the artist chose.
version: 3
picture: art/camp.png
palette: pico-8
scale: 3
ramps: ["0,1,3,11", "0,2,4,9,15", "0,2,8"]
ambient: 0.3
glow: "1,7"
layers:
  - { effect: fire, at: [64, 70], height: 26, width: 19, cast: 62, castColor: white }
  - { effect: sparks, at: [64, 66], height: 52, width: 10, wind: 0.2 }
