version: 1
frames: 4
layers:
  - { effect: fire, text: HOT, fontSize: 30 }
