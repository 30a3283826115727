about: Two wisps that part, rise and curl into a heart
family: flames
size: 32x32
pivot: [16, 27]
frames: 14
fps: 25
plays: 1
layers:
  - group: &wisp
      - at:
          ease: linear
          keys:
            [
              [0, 0],
              [3, -2],
              [6, -5],
              [9, -9],
              [10, -13],
              [10, -17],
              [7, -20],
              [4, -19],
              [2, -16],
              [1, -13],
              [1, -12],
              [1, -12],
              [1, -12],
              [1, -12],
            ]
        group:
          - { effect: fire, shape: ball, width: 8, height: 5, turbulence: 0, colors: purple, end: 0.75, maxSize: 47 }
          - { effect: fire, shape: ball, width: 5, height: 4, turbulence: 0.4, colors: purple, end: 0.75, minSize: 48 }
  - { group: *wisp, flip: true }
