@tool
class_name EmberglassLighting
extends Node2D
## Lights all that is drawn before it, in flat bands and in the art's own shades.
##
## What has a higher Z index stays unlit, and so does a [CanvasLayer] above it. Its own coordinates are the art's pixel
## grid, so put it beside the tile layers, and do not move it.

const Beams := preload("beams.gd")
const Mask := preload("mask.gd")
const Stage := preload("stage.gd")

## Nodes in these groups count as if they were in [member walls] and [member glows].
const WALLS_GROUP := &"emberglass_walls"
const GLOWS_GROUP := &"emberglass_glows"
const Z_INDEX := 100
## The view and the masks grow in such steps, so that a camera does not make new textures in every frame.
const VIEW_STEP := 16
const MASK_STEP := 64
## Walls and glows count from this far beyond the view and its lamps.
const MARGIN := 8

## The file that [code]emberglass lighting ART... -o night.tres[/code] wrote.
@export var tables: EmberglassTables:
	set(value):
		if tables:
			tables.changed.disconnect(_forget_tables)
		tables = value
		if tables:
			tables.changed.connect(_forget_tables)
		_forget_tables()
## Goes through the times of day that the tables were made for: by default, from day to night.
@export_range(0, 1, 0.01) var time_of_day := 1.0:
	set(value):
		time_of_day = value
		queue_redraw()
## These cast shadows, as do those under them: tile layers, sprites and light occluders.
@export var walls: Array[Node2D] = []
## These keep their colors, and spill a little light.
@export var glows: Array[Node2D] = []

## In seconds. Lamps flicker as it goes on.
var time := 0.0

var _walls := Mask.new()
var _rays := Stage.new(preload("shaders/rays.gdshader"))
var _levels := Stage.new(preload("shaders/levels.gdshader"))
var _glows := Mask.new()
var _across := Stage.new(preload("shaders/spill.gdshader"))
var _spill := Stage.new(preload("shaders/spill.gdshader"))
var _lookup := ShaderMaterial.new()
var _screen := RenderingServer.canvas_item_create()
var _beams: Beams
var _shades := -1
var _area: Rect2i


func _init() -> void:
	z_index = Z_INDEX
	for chain: Array in [[self, _levels, _rays, _walls], [self, _spill, _across, _glows]]:
		for link in 3:
			(chain[link] as Node).add_child(chain[link + 1], false, INTERNAL_MODE_BACK)
	_spill.give(&"is_down", true)
	_lookup.shader = preload("shaders/lookup.gdshader")
	RenderingServer.canvas_item_set_parent(_screen, get_canvas_item())
	RenderingServer.canvas_item_set_material(_screen, _lookup.get_rid())
	# Otherwise it would read the screen as an earlier shader saw it.
	RenderingServer.canvas_item_set_copy_to_backbuffer(_screen, true, Rect2())


func _notification(what: int) -> void:
	match what:
		NOTIFICATION_ENTER_TREE:
			# By then every camera and sprite has moved.
			RenderingServer.frame_pre_draw.connect(_light)
			_area = Rect2i()
		NOTIFICATION_EXIT_TREE:
			RenderingServer.frame_pre_draw.disconnect(_light)
		NOTIFICATION_READY:
			if not Engine.is_editor_hint() and _fault():
				push_error("%s: %s" % [name, _fault()])
		NOTIFICATION_PREDELETE:
			RenderingServer.free_rid(_screen)


func _process(delta: float) -> void:
	if not Engine.is_editor_hint():
		time += delta


func _get_configuration_warnings() -> PackedStringArray:
	return [_fault()] if _fault() else []


## Why it cannot light, if so.
func _fault() -> String:
	if not tables:
		return "Set Tables to the file that `emberglass lighting ART... -o night.tres` writes."
	if tables.format != EmberglassTables.FORMAT:
		return "The tables are not for this version of the add-on. Run `emberglass lighting` again."
	if is_inside_tree() and get_viewport().use_hdr_2d:
		return "HDR 2D changes the art's colors. Turn off rendering/viewport/hdr_2d in the project's settings."
	return ""


func _forget_tables() -> void:
	_beams = null
	update_configuration_warnings()
	queue_redraw()


func _take_tables() -> void:
	_beams = Beams.new(tables)
	_shades = -1
	_area = Rect2i()
	for stage: Stage in [_rays, _levels]:
		stage.give(&"beams", _beams.texture)
		stage.give(&"walls", _walls.get_texture())
	_levels.give(&"rays", _rays.get_texture())
	_levels.give(&"grain", EmberglassTables.texture_of(tables.grain, Image.FORMAT_R8))
	_levels.give(&"wall_depth", tables.wall_depth)
	_across.give(&"source", _glows.get_texture())
	_spill.give(&"source", _across.get_texture())
	_spill.give(&"spill_levels", EmberglassTables.texture_of(tables.spill_levels, Image.FORMAT_R8))
	_lookup.set_shader_parameter(&"levels", _levels.get_texture())
	_lookup.set_shader_parameter(&"spill", _spill.get_texture())
	_lookup.set_shader_parameter(&"adding", EmberglassTables.texture_of(tables.adding, Image.FORMAT_R8))
	_lookup.set_shader_parameter(&"columns", EmberglassTables.texture_of(tables.columns, Image.FORMAT_RG8))
	_lookup.set_shader_parameter(&"color_count", tables.colors.size())
	_lookup.set_shader_parameter(&"glow_color", tables.glow_color)
	_lookup.set_shader_parameter(&"glow_row", tables.glow_row)


func _light() -> void:
	RenderingServer.canvas_item_clear(_screen)
	var to_screen := get_viewport().global_canvas_transform * get_global_transform_with_canvas()
	if not is_visible_in_tree() or _fault() or to_screen.determinant() == 0:
		return
	if not _beams:
		_take_tables()
	var seen := (to_screen.affine_inverse() * get_viewport_rect()).grow(2)
	var view := _view_of(seen)
	var to_world := global_transform.affine_inverse()
	_beams.begin(view, time)
	for lamp: EmberglassLamp in get_tree().get_nodes_in_group(EmberglassLamp.GROUP):
		if lamp.is_visible_in_tree() and lamp.get_canvas() == get_canvas():
			_beams.add(lamp, to_world * lamp.global_transform)
	_cover(_beams.reach.grow(MARGIN), view)
	_walls.update(_nodes_of(walls, WALLS_GROUP), to_world, _area)
	if _glows.update(_nodes_of(glows, GLOWS_GROUP), to_world, _area):
		var pixels := Vector2i(2, 2) if _glows.is_empty() else _area.size
		_across.run_all_over(pixels)
		_spill.run_all_over(pixels)
	_draw_lamps(view)
	_look_up(view)
	RenderingServer.canvas_item_add_rect(_screen, Rect2(seen.position.floor(), seen.size.ceil()), Color.WHITE)


func _planes() -> int:
	return ceili(tables.colors.size() / 3.0)


## The pixels that lamps are drawn on. Of a view that no texture could hold, that is the middle.
func _view_of(seen: Rect2) -> Rect2i:
	var most := Vector2(Stage.LARGEST - 4 * MASK_STEP, floorf((Stage.LARGEST - 4.0 * MASK_STEP) / _planes()))
	var pixels := ((seen.size / VIEW_STEP).ceil() * VIEW_STEP).min(most)
	return Rect2i((seen.get_center() - pixels / 2).floor(), pixels)


## Moves the masks once they no longer cover what is needed, or cover far too much.
func _cover(needed: Rect2i, view: Rect2i) -> void:
	var room := (Vector2i.ONE * Stage.LARGEST - view.size) / 2 - Vector2i.ONE * MASK_STEP
	needed = needed.intersection(view.grow_individual(room.x, room.y, room.x, room.y))
	if _area.encloses(needed) and _area.get_area() < needed.grow(MASK_STEP).get_area() * 2:
		return
	var pixels := Vector2i((Vector2(needed.size) / MASK_STEP).ceil() + Vector2.ONE) * MASK_STEP
	_area = Rect2i(needed.position - (pixels - needed.size) / 2, pixels)


func _nodes_of(listed: Array[Node2D], group: StringName) -> Array[Node]:
	var nodes: Array[Node] = []
	for node: Variant in listed:
		if is_instance_valid(node) and (node as Node).is_inside_tree():
			nodes.append(node)
	for node in get_tree().get_nodes_in_group(group):
		if node is CanvasItem and (node as CanvasItem).get_canvas() == get_canvas():
			nodes.append(node)
	return nodes


func _draw_lamps(view: Rect2i) -> void:
	var corner := view.position - _area.position
	_beams.upload(_area.position)
	_rays.run_quads(Vector2i(Beams.RAYS_ACROSS, clampi(nearest_po2(_beams.ray_rows), 2, Stage.LARGEST)), _beams.count)
	_levels.give(&"view", Vector4i(corner.x, corner.y, view.size.x, view.size.y))
	_levels.give(&"corner", _area.position)
	_levels.run_quads(view.size * Vector2i(1, _planes()), _beams.count)


func _look_up(view: Rect2i) -> void:
	var shades := roundi(clampf(time_of_day, 0, 1) * (tables.shades.size() - 1))
	if shades != _shades:
		_shades = shades
		_lookup.set_shader_parameter(&"table", EmberglassTables.texture_of(tables.shades[shades], Image.FORMAT_RGBA8))
	_lookup.set_shader_parameter(&"view", Vector4i(view.position.x, view.position.y, view.size.x, view.size.y))
	_lookup.set_shader_parameter(&"spill_corner", view.position - _area.position)
