@tool
extends RefCounted
## The lamps of one frame, where Godot will draw them: each EmberglassLamp, and each PointLight2D as a lamp.

const Carriers := preload("carriers.gd")
const Item := preload("../marks/item.gd")
const Lamp := preload("placed_lamp.gd")
const Marks := preload("../marks/marks.gd")
const Silhouette := preload("../marks/silhouette.gd")

## A light's texture ends where it is darker than this.
const DARK := 0.02

var all: Array[Lamp] = []

## Where each lamp and carrier was before the last physics tick, by its id.
var _before := {}
var _lamps := {}
var _extents := {}
## The lamps that are under no thing that stands.
var _loose: Array[Lamp] = []


## A script cannot see where physics interpolation draws a node, so this keeps what it is drawn from.
func before_physics() -> void:
	_before.clear()
	for lamp in all:
		if is_instance_valid(lamp.node) and lamp.node.is_inside_tree() and lamp.node.is_physics_interpolated_and_enabled():
			_before[lamp.node.get_instance_id()] = lamp.node.global_transform


func gather(lighting: Node2D, marks: Marks, to_art: Transform2D, numbers: Dictionary) -> void:
	if _lamps.size() > 2 * all.size():
		_lamps.clear()
	all.clear()
	_loose.clear()
	for node: EmberglassLamp in lighting.get_tree().get_nodes_in_group(EmberglassLamp.GROUP):
		if node.is_visible_in_tree() and node.get_canvas() == lighting.get_canvas():
			if node.was_put_in_place:
				node.was_put_in_place = false
				_before.erase(node.get_instance_id())
			var lamp := _add(node, marks.items.get(node), to_art)
			lamp.radius = node.radius
			lamp.color = node.color
			lamp.intensity = node.intensity
			lamp.squash = node.squash
			lamp.cone = node.cone
			lamp.angle = node.angle
			lamp.flicker = node.flicker
			lamp.flicker_seed = node.flicker_seed if node.flicker_seed >= 0 else hash(node.get_instance_id()) & 0xffffff
	for item: Item in marks.lights:
		var light: PointLight2D = item.node
		if shines(light):
			var lamp := _add(light, item, to_art)
			var extent := extent_of(light.texture)
			var half := (lamp.place * Transform2D(0, Vector2.ONE * light.texture_scale, 0, Vector2.ZERO)).get_scale().abs() * extent.size / 2
			lamp.place = lamp.place.translated_local(light.offset + extent.get_center() * light.texture_scale)
			lamp.radius = half.x if half.y < half.x else (half.x + half.y) / 2
			lamp.squash = maxf(0, 1 - half.y / half.x) if half.x > 0 else 0.0
			lamp.color = light.color
			lamp.intensity = light.energy * light.color.a
	Carriers.find(_loose, marks, to_art, numbers)


static func shines(light: PointLight2D) -> bool:
	var is_on := light.enabled and light.is_visible_in_tree() and (Engine.is_editor_hint() or not light.editor_only)
	return is_on and light.texture and light.blend_mode != Light2D.BLEND_MODE_SUB


## The box of what is not dark in a light's texture, from its middle.
func extent_of(texture: Texture2D) -> Rect2:
	var key := [texture.get_instance_id(), texture.get_size()]
	if key not in _extents:
		var image: Image = Silhouette.image_of(texture).duplicate()
		image.resize(64, 64)
		var box := Rect2()
		for index in 64 * 64:
			var pixel := Vector2(index & 63, index >> 6)
			var color := image.get_pixelv(pixel)
			if color.v * color.a > DARK:
				box = box.merge(Rect2(pixel, Vector2.ONE)) if box.has_area() else Rect2(pixel, Vector2.ONE)
		# A gradient that fills its texture is dark in its last pixels.
		if box.size.x >= 56 and box.size.y >= 56:
			box = Rect2(0, 0, 64, 64)
		_extents[key] = Transform2D(0, texture.get_size() / 64, 0, -texture.get_size() / 2) * box
	return _extents[key]


func _add(node: Node2D, item: Item, to_art: Transform2D) -> Lamp:
	var id := node.get_instance_id()
	var lamp: Lamp = _lamps.get(id)
	if not lamp:
		lamp = Lamp.new()
		_lamps[id] = lamp
	var now := node.global_transform
	var before: Variant = _before.get(id)
	var drawn: Transform2D = before.interpolate_with(now, Engine.get_physics_interpolation_fraction()) if before != null else now
	lamp.node = node
	lamp.place = to_art * drawn
	var figure := item.context.figure if item else null
	if figure:
		var origin := to_art * (figure.node.get_global_transform().origin + drawn.origin - now.origin)
		lamp.carry(origin.y + figure.drop, figure.depth, Rect2(origin + figure.box.position, figure.box.size))
		lamp.is_in_outline = figure.has_outline
	else:
		lamp.put_down()
		_loose.append(lamp)
	all.append(lamp)
	return lamp
