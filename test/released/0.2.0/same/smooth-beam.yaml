version: 2
picture: ../../art/hall.png
style: smooth
frames: 2
bump: true
lock: true
dither: none
layers:
  - { effect: picture, picture: ../../art/ghost.gif, at: [70, 30], shadow: true }
  - { effect: light, at: [60, 48], beam: ../../art/cross.png, radius: 44, mask: ../../art/left.png }
