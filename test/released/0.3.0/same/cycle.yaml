version: 2
picture: ../../art/falls.png
frames: 4
layers:
  - { effect: cycle, range: [24-27:-2], mask: ../../art/left.png }
