# A title screen: burning letters in a breeze, and a prompt that fades in and out.
version: 1
picture: art/keep.png
scale: 3
layers:
  - { effect: fire, text: EMBERGLASS, fontSize: 34, at: [120, 56], height: 46, wind: 0.12 }
  - effect: text
    text: PRESS START
    fontSize: 8
    at: [120, 127]
    color: "#ffd070"
    outline: none
    opacity: { keys: [1, 0.15] }
