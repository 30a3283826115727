@tool
class_name EmberglassSun
extends Node2D
## Gives what stands a shadow by day, for the [EmberglassLighting] on its canvas. Hidden, it gives none.

const GROUP := &"_emberglass_suns"

## Its shadows swing and lengthen with the lighting's time of day. Setting [member angle] or [member length] turns it off.
@export var follows_day := true:
	set(value):
		follows_day = value
		notify_property_list_changed()
		queue_redraw()
## Where shadows point: 0 is up, and 90 is right.
@export_range(-360, 360, 1, "degrees") var angle := 160.0:
	set(value):
		angle = value
		_stop_following()
## A shadow's length over its thing's height.
@export_range(0, 4, 0.01) var length := 0.5:
	set(value):
		length = value
		_stop_following()
## How much of the ground the drifting shadows of clouds cover.
@export_range(0, 1, 0.01) var clouds := 0.0:
	set(value):
		clouds = value
		queue_redraw()


func _init() -> void:
	add_to_group(GROUP)


## While it follows the day these two are not saved, or loading them would turn that off.
func _validate_property(property: Dictionary) -> void:
	if follows_day and property.name in ["angle", "length"]:
		property.usage = PROPERTY_USAGE_NONE


func _stop_following() -> void:
	if follows_day:
		follows_day = false
	queue_redraw()
