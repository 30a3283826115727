version: 2
picture: ../../art/keyed.png
key: "#ff00ff"
layers:
  - { effect: tint, amount: 0.25 }
