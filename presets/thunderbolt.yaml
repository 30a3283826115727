about: A fat zigzag with a dark frame at the hit
family: bolts
size: 56x56
frames: 8
fps: 15
layers:
  - effect: flash
    shape: bolt
    at: [-18, 18]
    radius: 52
    angle: 45
    thickness: 1.7
    belly: 0.45
    impact: true
    colors: holy
