version: 2
picture: ../../art/hall.png
style: smooth
frames: 2
heightMap: ../../art/hills.png
ramps: [1-4]
layers:
  - { effect: light, at: [60, 48], beam: ../../art/cross.png, radius: 44 }
