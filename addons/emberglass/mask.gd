@tool
extends "stage.gd"
## Draws the opaque pixels of a game's tile layers, sprites and occluders, and draws them again when they change.

const TileTwin := preload("tile_twin.gd")

var _area: Rect2i
## The sprites and the occluders as they were last drawn, each as its transform and its picture or polygon.
var _drawn: Array[Array] = []
var _twins: Dictionary = {}

var _found: Array[Array] = []
var _layers: Array[TileMapLayer] = []
var _to_world: Transform2D


func _init() -> void:
	super(preload("shaders/mask.gdshader"))
	canvas.draw.connect(func() -> void: _area = Rect2i())


func is_empty() -> bool:
	return _drawn.is_empty() and _twins.is_empty()


## Takes these nodes, whether or not they are shown, and what is shown under them. Says whether anything changed.
func update(nodes: Array[Node], to_world: Transform2D, area: Rect2i) -> bool:
	var changed := area != _area
	_area = area
	_to_world = to_world
	_found = []
	_layers.clear()
	for node in nodes:
		_find(node)
	if _update_twins() or changed or _found != _drawn:
		_drawn = _found
		_draw_found()
		canvas_transform = Transform2D(0, -area.position)
		run(area.size)
		return true
	return false


func _find(node: Node) -> void:
	if node is TileMapLayer:
		_layers.append(node)
	elif node is Sprite2D:
		_find_sprite(node)
	elif node is AnimatedSprite2D:
		_find_animated(node)
	elif node is LightOccluder2D:
		var occluder: OccluderPolygon2D = (node as LightOccluder2D).occluder
		if occluder:
			_found.append([_place_of(node), occluder.polygon, occluder.closed])
	for child in node.get_children():
		if child is not CanvasItem or (child as CanvasItem).visible:
			_find(child)


func _place_of(node: Node2D) -> Transform2D:
	return _to_world * node.global_transform


func _find_sprite(sprite: Sprite2D) -> void:
	if not sprite.texture:
		return
	var sheet := sprite.region_rect if sprite.region_enabled else Rect2(Vector2.ZERO, sprite.texture.get_size())
	var cell := sheet.size / Vector2(sprite.hframes, sprite.vframes)
	_add_picture(sprite, sprite.texture, Rect2(sheet.position + cell * Vector2(sprite.frame_coords), cell))


func _find_animated(sprite: AnimatedSprite2D) -> void:
	var frames := sprite.sprite_frames
	if frames and frames.has_animation(sprite.animation) and sprite.frame < frames.get_frame_count(sprite.animation):
		var picture := frames.get_frame_texture(sprite.animation, sprite.frame)
		if picture:
			_add_picture(sprite, picture, Rect2(Vector2.ZERO, picture.get_size()))


## The two kinds of sprite have these properties, but no class, in common.
func _add_picture(sprite: Node2D, picture: Texture2D, source: Rect2) -> void:
	var middle: Vector2 = sprite.get(&"offset") + (Vector2.ZERO if sprite.get(&"centered") else source.size / 2)
	var flip := Vector2(-1 if sprite.get(&"flip_h") else 1, -1 if sprite.get(&"flip_v") else 1)
	var place := _place_of(sprite).translated_local(middle).scaled_local(flip).translated_local(-source.size / 2)
	if (place * Rect2(Vector2.ZERO, source.size)).intersects(_area):
		_found.append([place, picture, source])


func _update_twins() -> bool:
	var changed := false
	var kept := {}
	for layer in _layers:
		var id := layer.get_instance_id()
		if id not in _twins:
			_twins[id] = TileTwin.new(layer)
			canvas.add_child(_twins[id])
		kept[id] = true
		changed = (_twins[id] as TileTwin).follow(_place_of(layer), _area) or changed
	for id: int in _twins.keys():
		if id not in kept:
			(_twins[id] as TileTwin).free()
			_twins.erase(id)
			changed = true
	return changed


func _draw_found() -> void:
	var item := canvas.get_canvas_item()
	var shapes := _drawn.duplicate()
	for twin: TileTwin in _twins.values():
		shapes.append_array(twin.occluders)
	RenderingServer.canvas_item_clear(item)
	for shape: Array in shapes:
		RenderingServer.canvas_item_add_set_transform(item, shape[0])
		if shape[1] is Texture2D:
			var source: Rect2 = shape[2]
			(shape[1] as Texture2D).draw_rect_region(item, Rect2(Vector2.ZERO, source.size), source)
			continue
		var points: PackedVector2Array = shape[1]
		var triangles := Geometry2D.triangulate_polygon(points) if shape[2] else PackedInt32Array()
		if triangles:
			RenderingServer.canvas_item_add_triangle_array(item, triangles, points, [Color.WHITE])
		elif points.size() > 1:
			RenderingServer.canvas_item_add_polyline(item, points, [Color.WHITE], 1.5)
