# Heat shimmer over a road. Pixels only move, so the palette stays as it is.
version: 3
picture: art/desert.png
scale: 3
layers:
  - { effect: haze, height: 56, strength: 1.6, wavelength: 8 }
