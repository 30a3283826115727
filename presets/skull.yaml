about: A skull that flares and burns away
family: magic
size: 42x42
frames: 7
fps: 12
layers:
  - &skull { effect: flash, shape: skull.png, at: [0, 0], radius: 19, colors: poison, minSize: 20, onlyIf: flat }
  - { <<: *skull, shape: skull-small.png, radius: 19, minSize: 1, maxSize: 19 }
  # A bold one keeps its face to the end.
  - &bold
    <<: *skull
    onlyIf: bold
    poses:
      [
        { size: 0.3, heat: -1 },
        { size: 0.7, heat: -1 },
        {},
        { size: 0.92, heat: 1 },
        { size: 0.76, heat: 2 },
        { size: 0.3, heat: 2 },
      ]
  - { <<: *bold, shape: skull-small.png, minSize: 1, maxSize: 19 }
