@tool
extends Node2D
## What [EmberglassEffect] and [EmberglassSpriteEffect] have in common.

## It has played once, or has ended after [code]stop[/code].
signal finished

const Lamp := preload("../lamp.gd")
const PARTS := "res://addons/emberglass/effects/parts.tres"

@export var free_when_finished := false
@export_range(0, 4, 0.01, "or_greater") var speed_scale := 1.0
## How strong its light is, under an [EmberglassLighting]. With 0, it casts none.
@export_range(0, 4, 0.01) var light := 1.0

var _lamp := Lamp.new()


func _init() -> void:
	_lamp.takes_nearest_color = true


# "Export selected scenes" does not follow `preload`, so a scene stores the list of all that its effects need.
func _get_property_list() -> Array[Dictionary]:
	return [{"name": "parts", "type": TYPE_OBJECT, "usage": PROPERTY_USAGE_STORAGE}]


func _get(property: StringName) -> Variant:
	return load(PARTS) if property == &"parts" else null


func _set(property: StringName, _value: Variant) -> bool:
	return property == &"parts"
