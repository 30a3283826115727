version: 2
size: 96x72
frames: 14
background: "#000000"
layers:
  - { preset: ../presets/blessing.yaml, at: [40, 56], size: 64x64, colors: poison }
