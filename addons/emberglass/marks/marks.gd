@tool
extends RefCounted
## Follows the game's nodes as they come, go and change, and gives each a mark that says what its pixels are.

const Context := preload("context.gd")
const Figure := preload("figure.gd")
const Floors := preload("floors.gd")
const Item := preload("item.gd")
const Lists := preload("lists.gd")
const Mark := preload("mark.gd")
const Materials := preload("materials.gd")
const Outline := preload("outline.gd")
const Shaders := preload("shaders.gd")
const Silhouette := preload("silhouette.gd")
const StandIns := preload("stand_ins.gd")
const TileLayers := preload("tile_layers.gd")

## Up to FEW nodes are all checked for changes in each frame. More take turns, for LOOKING_TIME microseconds a frame.
const FEW := 40
const LOOKING_TIME := 120
## Later frames of an animation may be this much taller than the one that was measured.
const HEADROOM := 8

## The Item of each canvas item that the lighting lies over.
var items := {}
## The viewports that show the lighting's canvas.
var viewports: Array[Viewport] = []
## These hold items as keys: those of each kind, and those with each of these traits.
var of_kind: Array[Dictionary] = [{}, {}, {}, {}, {}, {}]
var walls := {}
var footprints := {}
var with_relief := {}
var lights := {}
var screen_readers := {}
## What the add-on cannot follow, or may not.
var odd := {}
## The canvas layers under the lighting's, each with its items that are not far as keys.
var lower_layers := {}
## The Figure of each item that is the root of one and is lit, and a box round all their boxes.
var figures := {}
var bounds: Rect2
var tile_layers: TileLayers
var lists := Lists.new()
## The height of the tallest thing, and of the one that the sun's light must climb highest to pass.
var tallest := Vector2i.ZERO

var _lighting: Node2D
var _numbers: Dictionary
var _to_art: Transform2D
var _z := 0
var _materials := Materials.new()
var _stand_ins: StandIns
var _said_of_stand_ins := {}
var _all_viewports: Array[Viewport] = []
var _cull_masks: Array[int] = []
var _stale := {}
var _queue := []
## The items of the parts of figures, whose feet change when they move. Each has its node.
var _parts := {}
var _parallax := {}
## The light occluders that are shown, and belong to no figure.
var _occluders := {}
var _layers := {}
var _layers_changed := false
## A floor that is y-sorted.
var _floor: Node


func _init(lighting: Node2D, numbers: Dictionary) -> void:
	_lighting = lighting
	_numbers = numbers
	_stand_ins = StandIns.new(lighting)
	tile_layers = TileLayers.new(_materials)
	lighting.get_tree().node_added.connect(_on_added)
	lighting.get_tree().node_removed.connect(_on_removed)
	_all_viewports.assign(_root().find_children("", "Viewport", true, false))
	_all_viewports.push_front(lighting.get_viewport() if Engine.is_editor_hint() else _root())


## Has the renderer draw the game as it did before.
func release() -> void:
	_lighting.get_tree().node_added.disconnect(_on_added)
	_lighting.get_tree().node_removed.disconnect(_on_removed)
	_stand_ins.release()
	for node: Node in items.keys():
		_drop(node)
	tile_layers.release()
	Silhouette.forget()


## Finds the viewports that show the lighting's canvas.
func follow_viewports() -> void:
	var own := _lighting.get_viewport()
	var found: Array[Viewport] = [own]
	var masks: Array[int] = [own.canvas_cull_mask]
	for viewport in _all_viewports:
		if viewport != own and found.size() < Mark.MOST_VIEWS and viewport.find_world_2d().canvas == _lighting.get_canvas():
			found.append(viewport)
			masks.append(viewport.canvas_cull_mask)
	if found != viewports or masks != _cull_masks:
		viewports = found
		_cull_masks = masks
		_stale[_root()] = true


## `to_art` takes the canvas to the art's pixels, and `areas` are the parts of the canvas that are needed.
func follow(to_art: Transform2D, areas: Array[Rect2]) -> void:
	var z := _context_of(_lighting).z
	if z != _z or not to_art.get_scale().is_equal_approx(_to_art.get_scale()):
		_stale[_root()] = true
	_to_art = to_art
	_z = z
	for node: Node in lists.follow(_lighting):
		_stale[node] = true
	var stand_ins := _stand_ins.follow(lists.walls_and_glows.keys(), lists.walls_and_glows, areas)
	for copy: Node in stand_ins:
		if stand_ins[copy] != _said_of_stand_ins.get(copy):
			_stale[copy] = true
	_said_of_stand_ins = stand_ins
	_mark_stale()
	_look_for_changes()
	if _layers_changed:
		_find_floor()
	_follow_parts()
	for item in tile_layers.follow(areas, to_art, not _occluders.is_empty(), _numbers):
		_show_in_masks(item)
	tallest = tallest.max(tile_layers.tallest)
	_materials.follow()


## Whether what lies behind everything is far, and so the clear color too.
func has_sky() -> bool:
	return not (lower_layers.is_empty() and _parallax.is_empty())


func _root() -> Node:
	return _lighting.get_viewport() if Engine.is_editor_hint() else _lighting.get_tree().root


func _on_added(node: Node) -> void:
	if Engine.is_editor_hint() and not _root().is_ancestor_of(node):
		return
	if node is Viewport:
		_all_viewports.append(node)
	lists.reconsider(node, false)
	if node is CanvasItem or node is CanvasLayer:
		_stale[node] = true


func _on_removed(node: Node) -> void:
	if node is Viewport:
		_all_viewports.erase(node)
	lists.reconsider(node, true)
	var figure: Figure = items[node].context.figure if node in items else null
	if figure and figure.node != node:
		_stale[figure.node] = true
	_stale.erase(node)
	lower_layers.erase(node)
	_drop(node)


func _on_changed(node: Node) -> void:
	_stale[node] = true


func _mark_stale() -> void:
	if not _stale:
		return
	var roots := {}
	for node: Node in _stale:
		# A figure is measured as a whole.
		var above: Item = items.get(node.get_parent())
		var whole: CanvasItem
		if above and not above.node.y_sort_enabled:
			whole = above.context.figure.node if above.context.figure else above.context.sorted
		roots[whole if whole and (whole in roots or Figure.parts_of(whole)) else node] = true
	_stale.clear()
	for node: Node in roots:
		var above := node.get_parent()
		while above and above not in roots:
			above = above.get_parent()
		if not above and node.is_inside_tree():
			_mark_tree(node, _context_of(node.get_parent()))


func _look_for_changes() -> void:
	var end := Time.get_ticks_usec() + LOOKING_TIME * (100 if Engine.is_editor_hint() else 1)
	for look in items.size():
		if look > 0 and items.size() > FEW and Time.get_ticks_usec() > end:
			return
		if not _queue:
			_queue = items.values()
		var item: Item = _queue.pop_back() if _queue else null
		if item and item.mark and item.signature != item.current_signature():
			_stale[item.node] = true
			_mark_stale()


func _context_of(node: Node) -> Context:
	if node in items:
		return items[node].context
	if not node or node is Viewport:
		return Context.new()
	return _enter(node, _context_of(node.get_parent()))


func _enter(node: Node, above: Context) -> Context:
	var said: int = lists.said.get(node, _said_of_stand_ins.get(node, 0))
	if node == _floor and not said:
		said = 1 << Mark.Kind.GROUND
	var context := (Context.new() if node is Viewport or node is CanvasLayer else above).below(node, said)
	context.is_far = context.is_far or (node is CanvasLayer and _is_lower(node))
	return context


func _is_lower(layer: CanvasLayer) -> bool:
	var own := _lighting.get_canvas_layer_node()
	return layer.layer < (own.layer if own else 0) and (layer.custom_viewport if layer.custom_viewport else layer.get_viewport()) in viewports


func _mark_tree(node: Node, above: Context) -> void:
	var context := _enter(node, above)
	if node is CanvasLayer and context.is_far:
		lower_layers.get_or_add(node, {})
	var item := node as CanvasItem
	if item and (item.get_canvas() == _lighting.get_canvas() or item.get_canvas_layer_node() in lower_layers):
		_mark(item, context)
	else:
		_drop(node)
	for child in node.get_children(true):
		_mark_tree(child, context)


func _mark(node: CanvasItem, context: Context) -> void:
	var item: Item = items.get(node)
	if not item:
		item = Item.new(node)
		items[node] = item
		# Godot sends this when a node is given a material.
		node.property_list_changed.connect(_on_changed.bind(node))
		if node is TileMapLayer:
			node.changed.connect(_on_changed.bind(node))
	_unlist(item)
	item.context = context
	item.is_above = context.z > _z and not context.is_far
	_find_figure(node, context)
	var modes := Shaders.modes_of(Shaders.code_of(context.material))
	# These draw their children into a picture first, with a material of Godot's own.
	var is_group := node is CanvasGroup or node.clip_children != CanvasItem.CLIP_CHILDREN_DISABLED
	var reads_screen := "screen" in modes and not is_group
	item.mark = Mark.new()
	item.mark.has_relief = tile_layers.survey((node as TileMapLayer).tile_set)[1] if node is TileMapLayer else item.has_normal_map()
	item.mark = item.mark_with(context.material)
	item.give_material(null if is_group or "light_only" in modes else _materials.copy_of(context.material, item.mark))
	# A notifier would take the margin round a view for the screen.
	item.is_left_out = node == _lighting or node is VisibleOnScreenNotifier2D or node is BackBufferCopy
	item.is_left_out = item.is_left_out or not (item.material or is_group) or (reads_screen and context.kind == Mark.Kind.ABSENT and not context.figure)
	item.signature = item.current_signature()
	item.outline_layers = 0
	item.outline = null
	if node is LightOccluder2D:
		_draw_outline(item)
	elif node is TileMapLayer:
		tile_layers.take(item)
		_layers[item] = true
		_layers_changed = true
	elif node is PointLight2D and not context.is_far:
		lights[item] = true
	if node is Light2D or node is CanvasModulate or (is_group and node.material) or not (item.material or is_group):
		odd[item] = true
	if context.figure and context.figure.node == node and item.mark.kind == Mark.Kind.STANDING and not context.is_effect:
		figures[item] = context.figure
		bounds = bounds.merge(context.figure.box.grow(1))
	if node is Parallax2D:
		_parallax[item] = true
	if reads_screen:
		screen_readers[item] = true
	if item.mark.has_relief:
		with_relief[item] = true
	if item.mark.kind != Mark.Kind.ABSENT and item.draws():
		of_kind[item.mark.kind][item] = true
	if item.mark.kind not in [Mark.Kind.FAR, Mark.Kind.ABSENT] and node.get_canvas_layer_node() in lower_layers:
		lower_layers[node.get_canvas_layer_node()][item] = true
	if context.figure and context.figure.node != node and (item.draws() or node.get_child_count() > 0 or item.outline):
		item.place = node.get_transform()
		_parts[item] = node
	_show_in_masks(item)


func _find_figure(node: CanvasItem, context: Context) -> void:
	if context.figure and not context.figure.holds(node, _to_art):
		context.figure = null
	if not context.figure and (context.is_sorted or context.is_listed) and context.may_stand() and Figure.can_stand(node):
		var figure := Figure.around(node, context.is_sorted, _to_art, _numbers)
		context.figure = figure
		# What has a higher Z index is in front however it sorts.
		if figure and figure.is_flat and context.is_sorted and not context.is_listed and (context.z == 0 or figure.drop > Figure.TALLEST):
			context.figure = null
			context.is_ground = not node.y_sort_enabled
	if context.figure:
		var height := mini(Figure.TALLEST, context.figure.height_of(node, _to_art) + HEADROOM)
		tallest = tallest.max(Vector2i(height, context.figure.depth if context.figure.is_house else height))


func _draw_outline(item: Item) -> void:
	var occluder := (item.node as LightOccluder2D).occluder
	var mark := item.outline_mark()
	if not occluder or not mark:
		return
	item.outline_layers = _layer_of(mark)
	item.outline = Outline.new(item.node, _materials.copy_of(null, mark), item.outline_layers | (Mark.VIEW_LAYERS if mark.kind == Mark.Kind.GLOW else 0))
	item.outline.add(occluder)
	if mark.stops == Mark.Stops.WALL and item.node.visible:
		_occluders[item] = true
	if mark.kind == Mark.Kind.GLOW:
		of_kind[mark.kind][item] = true


static func _layer_of(mark: Mark) -> int:
	return [0, Mark.WALLS_LAYER, Mark.FOOTPRINTS_LAYER, Mark.FOOTPRINTS_LAYER][mark.stops]


## A viewport draws a node only if it draws all those above it.
func _show_in_masks(item: Item) -> void:
	var layers := item.outline_layers | (_layer_of(item.mark) if item.draws() else 0)
	if layers & Mark.WALLS_LAYER:
		walls[item] = true
	if layers & Mark.FOOTPRINTS_LAYER:
		footprints[item] = true
	item.mask_layers |= layers
	item.give_layers(_cull_masks)
	var above: Item = items.get(item.node.get_parent())
	while above and layers & ~above.mask_layers:
		above.mask_layers |= layers
		above.give_layers(_cull_masks)
		above = items.get(above.node.get_parent())


func _follow_parts() -> void:
	for item: Item in _parts:
		if item.node.get_transform() != item.place:
			item.place = item.node.get_transform()
			_move_foot(item)


func _move_foot(item: Item) -> void:
	if item.mark.feet == Mark.Feet.AT_POINT and item.material:
		var foot := item.context.figure.foot_in(item.node)
		if foot != item.mark.foot:
			item.mark.foot = foot
			item.give_material(_materials.copy_of(item.context.material, item.mark))
			if item.outline:
				_draw_outline(item)
	for child in item.node.get_children(true):
		if items.get(child) in _parts:
			_move_foot(items[child])


func _find_floor() -> void:
	var found := Floors.among(_layers.keys())
	for node: Variant in [_floor, found] if found != _floor else []:
		if is_instance_valid(node):
			_stale[node] = true
	_floor = found
	_mark_stale()
	_layers_changed = false


func _unlist(item: Item) -> void:
	for index: Dictionary in of_kind + [walls, footprints, with_relief, lights, screen_readers, odd, figures, _parts, _parallax, _occluders] + lower_layers.values():
		index.erase(item)


func _drop(node: Node) -> void:
	var item: Item = items.get(node)
	if not item:
		return
	items.erase(node)
	_unlist(item)
	item.release()
	item.mark = null
	node.property_list_changed.disconnect(_on_changed)
	if node is TileMapLayer:
		node.changed.disconnect(_on_changed)
		tile_layers.drop(item)
		_layers.erase(item)
		_layers_changed = true
