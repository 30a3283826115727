about: A long jet of fire that curls up at its end
family: jets
size: 80x40
pivot: [9, 23]
facing: 90
frames: 12
fps: 20
layers:
  - { effect: fire, at: [0, 0], angle: 90, height: 62, spread: 22, onlyIf: flat }
  - { effect: fire, at: [-1, -3], angle: 90, height: 66, spread: 20, onlyIf: bold }
