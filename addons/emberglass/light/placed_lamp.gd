@tool
extends RefCounted
## A lamp in one frame, where Godot will draw it.

var node: Node2D
## In the art's pixels.
var place: Transform2D
var radius: float
var color: Color
var intensity: float
var squash: float
var cone := 360.0
var angle := 0.0
var flicker := 0.0
var flicker_seed := 0

## The foot and the depth of the thing that carries it, how far that may go to either side, and its area. With none, the
## depth is 0.
var foot := 0.0
var carrier_depth := 0
var carrier_width := 0
var carrier_area := INF
## That thing has an occluder, which may reach far beyond a footprint.
var is_in_outline := false


func put_down() -> void:
	carrier_depth = 0
	carrier_area = INF
	is_in_outline = false


func carry(on_foot: float, depth: int, box: Rect2) -> void:
	foot = on_foot
	carrier_depth = depth
	carrier_width = roundi(maxf(box.size.x, maxf(place.origin.x - box.position.x, box.end.x - place.origin.x)))
	carrier_area = box.get_area()
