version: 2
picture: ../../art/knight.aseprite
layer: picture
tag: walk
plays: 3
background: "#203040"
layers:
  - { effect: tint, ramp: ice, rim: "#ffffff", fade: 0.5, opacity: 0.8 }
