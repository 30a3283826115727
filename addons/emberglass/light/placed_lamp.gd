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

## The foot, the depth and the size of the thing that carries it. With none, the depth is 0.
var foot := 0.0
var carrier_depth := 0
var carrier_width := 0
var carrier_area := INF
## That thing has an occluder, which may reach far beyond a footprint.
var is_in_outline := false


func carry(on_foot: float, depth: int, size: Vector2) -> void:
	foot = on_foot
	carrier_depth = depth
	carrier_width = roundi(size.x)
	carrier_area = size.x * size.y
