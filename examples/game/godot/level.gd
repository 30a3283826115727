@tool
extends Node2D
## A level from a Tiled map, which shows in the editor too. It is y-sorted, so its things stand.

const Tiled := preload("tiled.gd")

const FIRELIGHT := Color("#ffd090")
## The pictures behind the shore, and how fast each scrolls.
const BACKDROPS := {"sky": 0.0, "clouds": 0.1, "mountains": 0.2, "forest": 0.5}

@export_enum("town", "shore") var map := "town":
	set(value):
		map = value
		if is_node_ready():
			_build()

var size: Vector2
## Lit windows and street lamps.
var night_lights: Array[CanvasItem] = []

var _objects := {}


func _ready() -> void:
	_build()


func places_of(place: String) -> Array:
	return _objects.Places.filter(func(each: Dictionary) -> bool: return each.name == place).map(
		func(each: Dictionary) -> Vector2: return Vector2(each.x, each.y)
	)


func has_room(feet: Vector2) -> bool:
	var box := Rect2(feet - Vector2(4, 4), Vector2(8, 4))
	return Rect2(4, 20, size.x - 8, size.y - 24).encloses(box) and not _objects.get("Solids", []).any(
		func(solid: Dictionary) -> bool: return box.intersects(Rect2(solid.x, solid.y, solid.width, solid.height))
	)


func _build() -> void:
	for child in get_children():
		child.free()
	night_lights.clear()
	_objects.clear()
	var tiled: Dictionary = JSON.parse_string(FileAccess.get_file_as_string("res://art/%s.tmj" % map))
	size = Vector2(tiled.width, tiled.height) * Tiled.TILE
	for layer: Dictionary in tiled.layers:
		_objects[layer.name] = layer.get("objects", [])
	if map == "shore":
		_add_backdrops()
	for layer in Tiled.layers_of(tiled, preload("res://art/tiles.png")):
		layer.z_index = -1
		add_child(layer)
	$Water.add_to_group("emberglass_water")
	var frames: Dictionary = preload("res://art/things.json").data.frames
	for thing: Dictionary in _objects.Things:
		_add_thing(thing, frames)
	var fire := EmberglassEffect.spawn(preload("res://built/campfire.tres"), self, places_of("fire")[0])
	fire.light = 0
	_add_lamp(fire, 70).flicker = 0.5


## They are parallax layers, so the light knows that they are far.
func _add_backdrops() -> void:
	for backdrop: String in BACKDROPS:
		var parallax := Parallax2D.new()
		var picture := Sprite2D.new()
		picture.texture = load("res://art/%s.png" % backdrop)
		picture.centered = false
		parallax.scroll_scale.x = BACKDROPS[backdrop]
		parallax.repeat_size.x = picture.texture.get_width()
		parallax.repeat_times = 3
		parallax.z_index = -2
		parallax.add_child(picture)
		add_child(parallax)
	var fog := EmberglassFog.new()
	fog.area = Rect2(0, 130, 960, 60)
	fog.opacity = 0.4
	add_child(fog)


func _add_thing(thing: Dictionary, frames: Dictionary) -> void:
	var sprite := _picture_of(frames[thing.name].frame)
	sprite.position = Vector2(thing.x, thing.y)
	add_child(sprite)
	if thing.name + "-lit" in frames:
		# A node in this group glows even while it is hidden, but what is hidden under it does not.
		var glows := Node2D.new()
		glows.add_to_group("emberglass_glows")
		night_lights.append(_picture_of(frames[thing.name + "-lit"].frame))
		glows.add_child(night_lights[-1])
		sprite.add_child(glows)
	if thing.name == "lamp":
		night_lights.append(_add_lamp(sprite, 52))
		night_lights[-1].position.y = -6


func _picture_of(frame: Dictionary) -> Sprite2D:
	var sprite := Sprite2D.new()
	sprite.texture = preload("res://art/things.png")
	sprite.region_enabled = true
	sprite.region_rect = Rect2(frame.x, frame.y, frame.w, frame.h)
	sprite.centered = false
	sprite.offset = -Vector2(floorf(frame.w / 2), frame.h)
	return sprite


func _add_lamp(parent: Node2D, radius: float) -> EmberglassLamp:
	var lamp := EmberglassLamp.new()
	lamp.radius = radius
	lamp.squash = 0.3
	lamp.color = FIRELIGHT
	parent.add_child(lamp)
	return lamp
