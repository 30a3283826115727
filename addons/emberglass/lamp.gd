@tool
class_name EmberglassLamp
extends Node2D
## A lamp for the [EmberglassLighting] on its canvas. Hidden, it gives no light.

const GROUP := &"_emberglass_lamps"

## How far it reaches, in pixels of the art.
@export_range(0, 512, 1, "or_greater", "suffix:px") var radius := 64.0:
	set(value):
		radius = value
		queue_redraw()
## It takes the nearest of the colors that the tables were made for, and the lighting warns if none is near. A darker color dims it.
@export_color_no_alpha var color := Color.WHITE:
	set(value):
		color = value
		queue_redraw()
## Its strength. Above 1, the fully lit core widens.
@export_range(0, 4, 0.01) var intensity := 1.0:
	set(value):
		intensity = value
		queue_redraw()
## Narrows it to a cone this wide.
@export_range(1, 360, 1, "degrees") var cone := 360.0:
	set(value):
		cone = value
		queue_redraw()
## Where the cone points: 0 is up, and 90 is right. It also turns and flips with the node.
@export_range(-360, 360, 1, "degrees") var angle := 0.0:
	set(value):
		angle = value
		queue_redraw()
## Flattens its pool, for ground seen from the side.
@export_range(0, 1, 0.01) var squash := 0.0:
	set(value):
		squash = value
		queue_redraw()
## How much it flickers: 1 is a torch in the wind.
@export_range(0, 1, 0.01) var flicker := 0.0
## Lamps of one seed flicker alike. With -1, each has its own.
@export_range(-1, 9999, 1, "or_greater") var flicker_seed := -1

## The tables' nearest color will do, with no warning. An effect's lamp sets this.
var takes_nearest_color := false
## It has jumped, and is not to be interpolated from where it was.
var was_put_in_place := false


func _init() -> void:
	add_to_group(GROUP)


func _notification(what: int) -> void:
	if what == NOTIFICATION_RESET_PHYSICS_INTERPOLATION:
		was_put_in_place = true
