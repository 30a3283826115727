about: Your sprite flickers while arcs crackle over it
family: sprites
size: 32x32
frames: 8
fps: 14
plays: forever
fits: sprite
layers:
  - { effect: tint, ramp: "#101038,#283078,#4858b8", rim: "#ffe850", end: 0.25, ownColors: true }
  - { effect: tint, ramp: "#283078,#e8a020,#ffe850,#ffffff", start: 0.5, end: 0.75 }
  - { effect: flash, shape: bolt, at: [0, 0], radius: 27, count: 5, angle: 50, end: 0.72, behind: true, colors: blue }
  - effect: flash
    shape: bolt
    at: [0, 0]
    radius: 26
    count: 3
    angle: 110
    start: 0.4
    behind: true
    seed: 1
    colors: blue
  - effect: flash
    shape: bolt
    at: [9, 14]
    radius: 32
    angle: -30
    start: 0.2
    end: 0.95
    seed: 2
    minSize: 20
    colors: blue
