about: A wisp that snakes up, curls and is gone
family: flames
size: 32x32
pivot: [16, 26]
frames: 16
fps: 25
plays: 1
layers:
  - at:
      ease: linear
      keys:
        [
          [-4, 0],
          [1, -1],
          [4, -4],
          [1, -8],
          [-4, -10],
          [-7, -14],
          [-5, -18],
          [0, -19],
          [5, -18],
          [7, -14],
          [5, -11],
          [1, -12],
          [0, -14],
          [0, -14],
          [0, -14],
          [0, -14],
        ]
    group:
      - {
          effect: fire,
          shape: ball,
          width: 8,
          height: 5,
          turbulence: 0,
          colors: ice,
          end: 0.75,
          minSize: 24,
          maxSize: 47,
        }
      - { effect: fire, shape: ball, width: 6, height: 4, turbulence: 0.3, colors: ice, end: 0.75, minSize: 48 }
      - { effect: fire, shape: ball, width: 9, height: 6, turbulence: 0, colors: ice, end: 0.75, maxSize: 23 }
