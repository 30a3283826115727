version: 2
$schema: scene.schema.json
picture: ../art/knight-gaps.png
grid: 24x24
margin: 1
spacing: 2
tags: "rows=idle,walk"
once: walk
speed: 2
scale: 2
swap: db16
layers:
  - { effect: tint, color: red, amount: 0.4, only: walk, name: red }
