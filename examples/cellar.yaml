# A lantern is carried through a cellar. Walls, pillars and a slime cast shadows, and the mushrooms glow.
version: 3
picture: art/cellar.png
scale: 3
frames: 144
ambient: 0.3
walls: art/cellar-walls.png
glowMap: art/cellar-glow.png
layers:
  - { effect: picture, name: slime, picture: art/slime.gif, at: { keys: [[14, 54], [12, 76]] }, shadow: true }
  - effect: picture
    name: keeper
    picture: art/keeper.gif
    at: { keys: [[46, 52], [88, 56], [130, 58], [154, 60], [126, 62], [86, 66], [50, 82]], ease: linear }
  - effect: light
    at: { keys: [[55, 61], [97, 65], [139, 67], [163, 69], [135, 71], [95, 75], [59, 91]], ease: linear }
    radius: { flicker: 78, amount: 2 }
    color: "#ffd090"
