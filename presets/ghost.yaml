about: Your sprite as a ghost that is pale and see-through, and fades toward its feet
family: sprites
size: 32x32
frames: 2
fps: 10
fits: sprite
layers:
  - { effect: halo, color: "#80c0ff", radius: 3, opacity: 0.22, minSize: 28 }
  - { effect: tint, ramp: "#203870,#4078c0,#80c4f0,#d0f4ff", rim: "#f0fcff", opacity: 0.82, fade: 0.65 }
