version: 2
picture: ../../art/knight.png
grid: 24x24
tags: "rows=idle,walk"
size: 48x48
background: "#000000"
layers:
  - { effect: fire, at: { marker: ../art/knight-hand.png }, height: 14, behind: true, only: walk }
