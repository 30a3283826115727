version: 2
family: mine
size: 41x56
pivot: [20, 48]
frames: 16
fps: 25
layers:
  - effect: smoke
    at: [0, -13]
    height: 25
    amount: 0.6
  - effect: sparks
    at: [0, 0]
    width: 10
    height: 29
    amount: 0.7
  - effect: fire
    at: [0, 0]
    width: 22
    height: 27
