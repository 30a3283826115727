version: 2
picture: ../../art/photo.png
frames: 4
layers:
  - { effect: fire, height: 16 }
  - { effect: light, at: [24, 12], radius: 20 }
