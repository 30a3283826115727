size: 64x32
pivot: [6, 16]
facing: 90
frames: 8
stretch: 2
layers:
  - { group: [{ effect: fire, angle: 90, height: 44, spread: 20 }], at: [0, 0] }
  - { preset: candle, at: [4, 0] }
