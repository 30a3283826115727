about: A thin, white plume
family: smoke
size: 24x32
pivot: [12, 30]
frames: 24
fps: 16
touches: [bottom]
layers:
  - { effect: smoke, at: [0, 0], height: 27, colors: white, amount: 0.7 }
