# Two torches light a wall, flickering with their own heat. A height map gives its stones relief.
version: 3
picture: art/dungeon.png
scale: 3
ambient: 0.35
glow: 15
heightMap: art/dungeon-height.png
layers:
  - { effect: fire, name: left torch, at: [36, 47], height: 24, cast: 58, castColor: "#ffc88c" }
  - { effect: fire, name: right torch, at: [156, 47], height: 24, cast: 58, castColor: "#ffc88c" }
