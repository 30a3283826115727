@tool
extends Node2D
## The Tiled town and its street lamps, which show in the editor too.

const Tiled := preload("tiled.gd")

var walls: TileMapLayer


func _ready() -> void:
	var map: Dictionary = JSON.parse_string(FileAccess.get_file_as_string("res://art/town.tmj"))
	for layer in Tiled.layers_of(map, preload("res://art/tiles.png")):
		add_child(layer)
	walls = $Walls
	walls.add_to_group(EmberglassLighting.WALLS_GROUP)
	$Windows.add_to_group(EmberglassLighting.GLOWS_GROUP)
	for place: Dictionary in map.layers.back().objects:
		if place.name == "lamp":
			var lamp := EmberglassLamp.new()
			lamp.position = Vector2(place.x, place.y)
			lamp.radius = 44
			lamp.color = Color("#ffd090")
			add_child(lamp)


func is_free(point: Vector2) -> bool:
	var cell := walls.local_to_map(point)
	return walls.get_used_rect().has_point(cell) and walls.get_cell_source_id(cell) < 0
