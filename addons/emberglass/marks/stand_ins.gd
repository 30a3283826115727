@tool
extends RefCounted
## A wall or a glow counts even while it is hidden. Godot skips hidden nodes, so each gets a copy for the masks.

const Context := preload("context.gd")
const TileWatch := preload("tile_watch.gd")

## The classes that can be copied, and the properties that give their shapes.
const PROPERTIES := {
	&"Sprite2D": [
		&"texture", &"hframes", &"vframes", &"frame", &"region_enabled", &"region_rect", &"texture_repeat",
		&"offset", &"centered", &"flip_h", &"flip_v",
	],
	&"AnimatedSprite2D": [&"sprite_frames", &"animation", &"frame", &"offset", &"centered", &"flip_h", &"flip_v"],
	&"Polygon2D": [&"polygon", &"polygons", &"offset"],
	&"LightOccluder2D": [&"occluder"],
	&"TileMapLayer": [&"tile_set"],
}

var _parent: CanvasItem
## The copy of each node, and the TileWatch of each tile layer, by the node's id.
var _copies := {}
var _watches := {}


func _init(parent: CanvasItem) -> void:
	_parent = parent


## `said` has the bits of each node that is listed. Returns those of the copies.
func follow(listed: Array, said: Dictionary, areas: Array[Rect2]) -> Dictionary:
	var hidden := {}
	for node: Node in listed:
		var item := node as CanvasItem
		if item and (not item.is_visible_in_tree() or item.modulate.a == 0) and item.get_canvas() == _parent.get_canvas():
			_find(item, said[node], hidden)
	var found := {}
	for node: Node2D in hidden:
		found[_copy(node, areas)] = hidden[node] | Context.STAND_IN
	if _copies.size() > found.size():
		for id: int in _copies.keys():
			if _copies[id] not in found:
				(_copies.get(id) as Node).free()
				_copies.erase(id)
				_watches.erase(id)
	return found


func release() -> void:
	for copy: Node in _copies.values():
		copy.queue_free()
		(copy as CanvasItem).hide()


func _find(node: Node, bits: int, hidden: Dictionary) -> void:
	if StringName(node.get_class()) in PROPERTIES:
		hidden[node] = hidden.get(node, 0) | bits
	for child in node.get_children(true):
		if child is not CanvasItem or (child as CanvasItem).visible:
			_find(child, bits, hidden)


func _copy(node: Node2D, areas: Array[Rect2]) -> Node2D:
	var id := node.get_instance_id()
	if id not in _copies:
		_copies[id] = _new_copy(node)
	var copy: Node2D = _copies[id]
	var changed := false
	copy.transform = node.global_transform
	for property: StringName in PROPERTIES[node.get_class()]:
		if copy.get(property) != node.get(property):
			copy.set(property, node.get(property))
			changed = true
	if node is TileMapLayer:
		if (_watches[id] as TileWatch).has_changed(areas, true):
			_copy_cells(_watches[id], copy)
	elif changed and node is not LightOccluder2D:
		# Godot would draw it only in the next frame.
		RenderingServer.canvas_item_clear(copy.get_canvas_item())
		copy.notification(CanvasItem.NOTIFICATION_DRAW)
	return copy


func _new_copy(node: Node2D) -> Node2D:
	var copy: Node2D = ClassDB.instantiate(node.get_class())
	copy.top_level = true
	copy.z_index = _parent.z_index
	copy.physics_interpolation_mode = Node.PHYSICS_INTERPOLATION_MODE_OFF
	if copy is TileMapLayer:
		_watches[node.get_instance_id()] = TileWatch.new(node)
		for property: StringName in [&"collision_enabled", &"navigation_enabled", &"occlusion_enabled"]:
			copy.set(property, false)
	elif copy is LightOccluder2D:
		(copy as LightOccluder2D).occluder_light_mask = 0
		(copy as LightOccluder2D).sdf_collision = false
	_parent.add_child(copy, false, Node.INTERNAL_MODE_BACK)
	return copy


## A scene tile is left out, or the game would have it twice.
func _copy_cells(watch: TileWatch, copy: TileMapLayer) -> void:
	var layer := watch.layer
	copy.clear()
	for cell in watch.cells():
		if layer.get_cell_tile_data(cell):
			copy.set_cell(cell, layer.get_cell_source_id(cell), layer.get_cell_atlas_coords(cell), layer.get_cell_alternative_tile(cell))
	copy.update_internals()
	copy.changed.emit()
