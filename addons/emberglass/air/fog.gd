@tool
class_name EmberglassFog
extends "area.gd"
## Fog that lies low, and that lamps light. It is banks in a low area, and patches on the ground in a tall one.

## Above 0, it is banks that reach this far up from the area's bottom.
@export_range(0, 512, 1, "or_greater", "suffix:px") var height := 0.0
@export_color_no_alpha var color := Color("dce4f0")
## Drifts it left or right.
@export_range(-1, 1, 0.01) var wind := 0.3
## How much its thickest part hides.
@export_range(0, 1, 0.01) var opacity := 0.65
