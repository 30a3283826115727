version: 2
picture: ../../art/hall.png
frames: 4
layers:
  - { effect: mirror, line: 50, color: "#20b060", opacity: 0.7, ripple: 5 }
