version: 2
picture: ../../art/camp.png
palette: pico-8
ramps: ["0,1,3,11", "0,2,4,9,15"]
layers:
  - { effect: light, at: [64, 60], radius: 40 }
