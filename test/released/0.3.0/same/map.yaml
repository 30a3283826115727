version: 2
picture: ../art/yard.tmx
frames: 2
layers:
  - { effect: haze, strength: 2, height: 40, wavelength: 8, speed: 1 }
