# What the Godot demo needs. `npx emberglass build` makes it, and installs the add-on.
outputs:
  built/night.tres: { lighting: ["art/*.png"], colors: ["#ffd090", "#70c8ff"] }
  built/torch.tres: { preset: torch, size: 10x14 }
  built/campfire.tres: { preset: campfire, size: 24x36 }
  built/fireball.tres: { preset: fireball, size: 24x16, directions: 8 }
  built/explosion.tres: { preset: explosion, size: 32x32, variants: 2 }
  built/breath.tres: { preset: flamethrower, size: 56x28, directions: 8, phases: true }
