@tool
extends Node2D
## What fog, haze and shafts share: a rectangle of the world, which the [EmberglassLighting] on their canvas draws them in.

const GROUP := &"_emberglass_air"

## Where it lies, in the node's own coordinates. It does not turn with the node.
@export var area := Rect2(0, 0, 256, 128):
	set(value):
		area = value
		queue_redraw()


func _init() -> void:
	add_to_group(GROUP)


func _draw() -> void:
	if Engine.is_editor_hint():
		draw_rect(area, Color(1, 1, 1, 0.4), false)
