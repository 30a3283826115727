# A title screen: burning letters in a breeze, embers, and a prompt that blinks.
version: 3
picture: art/keep.png
scale: 3
layers:
  - { effect: sparks, height: 110, wind: 0.25, amount: 0.5 }
  - { effect: fire, text: EMBERGLASS, fontSize: 32, at: [119, 58], height: 44, wind: 0.06 }
  - effect: text
    text: PRESS START
    fontSize: 8
    at: [120, 127]
    color: "#ffd070"
    outline: none
    end: 0.65
