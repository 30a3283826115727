@tool
class_name EmberglassShafts
extends "area.gd"
## Beams of light that sway. They come in at an edge of the area.

## Where the light goes: 0 is up, and 90 is right.
@export_range(-360, 360, 1, "degrees") var angle := 155.0
@export_color_no_alpha var color := Color("ffe8a8")
## How far it goes. At 0, that is across the area.
@export_range(0, 512, 1, "or_greater", "suffix:px") var length := 0.0
## How strong its brightest part is.
@export_range(0, 1, 0.01) var opacity := 0.45
