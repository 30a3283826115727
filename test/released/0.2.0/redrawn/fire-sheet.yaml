version: 2
picture: { file: ../../art/knight.png, grid: 24x24, tags: "rows=idle,walk" }
size: 40x48
layers:
  - { effect: fire }
