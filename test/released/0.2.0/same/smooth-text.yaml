version: 2
style: smooth
size: 72x64
frames: 4
background: "#102030"
layers:
  - { effect: fire, text: HOT TO, font: ../../art/hot.otf, fontSize: 16, wrap: 30, align: right, height: 18 }
