# Color cycling: three ranges, each at its own speed. No color is added.
version: 3
picture: art/falls.png
scale: 3
layers:
  - effect: cycle
    range:
      - { slots: 16-23, speed: 3, direction: reverse }
      - { slots: 24-27, speed: 2, direction: reverse }
      - { slots: 28-31, speed: 4 }
