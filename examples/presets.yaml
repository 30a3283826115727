# Some of the presets, side by side.
version: 3
size: 416x208
background: "#1c1a28"
frames: 24
fps: 16
plays: forever
layers:
  - { preset: torch, at: [26, 44], size: 32x44 }
  - { preset: campfire, at: [78, 44], size: 36x48 }
  - { preset: fire-pillar, at: [130, 47], size: 32x48 }
  - { preset: wisp, at: [182, 34], size: 38x40 }
  - { preset: fireball, at: [244, 26], size: 46x32 }
  - { preset: flamethrower, at: [266, 28], size: 88x44, angle: 90 }
  - { preset: lava, at: [390, 26], size: 40x40 }
  - { preset: explosion, at: [26, 78], size: 48x48, start: 20f }
  - { preset: mushroom, at: [78, 101], size: 48x48, start: 15f }
  - { preset: ring-blast, at: [130, 78], size: 48x48, start: 6f }
  - { preset: ground-blast, at: [182, 100], size: 48x48, start: 11f }
  - { preset: poof, at: [234, 78], size: 40x40, start: 3f }
  - { preset: dust, at: [286, 94], size: 48x32, start: 9f }
  - { preset: smoke, at: [338, 100], size: 32x48 }
  - { preset: heal, at: [390, 96], size: 40x48 }
  - group: &slashes
      - { preset: slash, at: [26, 130], size: 46x46, start: 10f }
      - { preset: claws, at: [78, 130], size: 46x46, start: 11f }
      - { preset: cross-slash, at: [130, 130], size: 46x46, start: 9f }
      - { preset: cleave, at: [182, 130], size: 46x46, start: 10f }
      - { preset: swirl, at: [234, 130], size: 46x46, start: 5f }
      - { preset: hit, at: [286, 130], size: 40x40, start: 11f }
      - { preset: critical-hit, at: [338, 130], size: 46x46, start: 3f }
      - { preset: muzzle-flash, at: [370, 130], size: 40x40, angle: 90, start: 10f }
      - { preset: shockwave, at: [26, 184], size: 46x46, start: 9f }
      - { preset: pulse, at: [78, 182], size: 46x46, start: 4f }
      - { preset: nova, at: [130, 182], size: 46x46, start: 8f }
      - { preset: vortex, at: [182, 182], size: 46x46, start: 10f }
      - { preset: sparkle, at: [234, 182], size: 40x40, start: 7f }
      - { preset: lightning, at: [286, 201], size: 44x46, start: 11f }
      - { preset: skull, at: [338, 182], size: 40x40, start: 2f }
      - { preset: smite, at: [390, 182], size: 46x46, start: 9f }
  - { group: *slashes, start: 12f, seed: 2 }
