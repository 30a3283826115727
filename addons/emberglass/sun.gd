@tool
class_name EmberglassSun
extends Node2D
## Gives what stands a shadow by day, for the [EmberglassLighting] on its canvas. Hidden, it gives none.

const GROUP := &"_emberglass_suns"

## Where shadows point: 0 is up, and 90 is right. With NAN, they swing with the lighting's time of day.
@export_range(-360, 360, 1, "degrees") var angle := NAN:
	set(value):
		angle = value
		queue_redraw()
## A shadow's length over its thing's height. With NAN, they lengthen toward dusk.
@export_range(0, 4, 0.01) var length := NAN:
	set(value):
		length = value
		queue_redraw()
## How much of the ground the drifting shadows of clouds cover.
@export_range(0, 1, 0.01) var clouds := 0.0:
	set(value):
		clouds = value
		queue_redraw()


func _init() -> void:
	add_to_group(GROUP)
