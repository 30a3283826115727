version: 2
picture: ../../art/knight.aseprite
layer: picture
tag: walk
layers:
  - { effect: tint, color: red }
