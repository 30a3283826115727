version: 2
picture: ../../art/knight.png
grid: 24x24
tags: rows=idle,walk
layers:
  - { effect: tint, color: "#80c0ff", amount: { keys: [0, 0.8] }, opacity: 0.6 }
