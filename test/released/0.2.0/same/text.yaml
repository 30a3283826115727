version: 2
picture: ../../art/hall.png
frames: 4
layers:
  - {
      effect: text,
      name: title,
      text: HOT TO HOT,
      font: ../../art/hot.otf,
      fontSize: 16,
      wrap: 50,
      align: left,
      at: [70, 30],
      color: "#ffd070",
      outline: "#402000",
      mask: ../../art/left.png,
    }
  - {
      effect: text,
      text: Press start,
      fontSize: 8,
      at: [80, 80],
      opacity: { flicker: 0.6, amount: 0.4 },
      seed: 5,
      start: 0.25,
      end: 0.75,
    }
  - { effect: text, text: Unseen, hidden: true }
  - { effect: picture, picture: ../../art/ghost.gif, at: [66, 50], mask: ../../art/left.png }
