# Two torches light a wall, flickering with their own heat. A third light brings the height map.
version: 1
picture: art/dungeon.png
scale: 3
layers:
  - effect: light
    at: [96, 70]
    radius: 70
    intensity: 0.2
    ambient: 0.16
    color: "#ffc88c"
    glow: 15
    heightMap: art/dungeon-height.png
  - { effect: fire, at: [36, 45], height: 28, cast: 62, castColor: "#ffc88c" }
  - { effect: fire, at: [156, 45], height: 28, cast: 62, castColor: "#ffc88c" }
