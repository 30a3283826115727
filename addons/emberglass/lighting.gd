@tool
class_name EmberglassLighting
extends Node2D
## Lights all that is drawn before it, in flat bands and in the art's own shades.
##
## It follows what the game already says. What is y-sorted stands. A [Parallax2D], a lower [CanvasLayer] or a light mask of
## 0 is far. An unshaded or additive material is unlit. Occluders cast shadows, and a [PointLight2D] is a lamp. The lists
## correct that, as do the groups [code]emberglass_walls[/code], [code]emberglass_standing[/code] and so on.
## [br][br]What has a higher Z index stays as it is, and so does a [CanvasLayer] above it. Its own coordinates are the art's
## pixel grid, so put it beside the tile layers, and do not move it.

const AirArea := preload("air/area.gd")
const Frame := preload("light/frame.gd")
const Kit := preload("light/kit.gd")
const Mark := preload("marks/mark.gd")
const Marks := preload("marks/marks.gd")
const Readings := preload("light/readings.gd")
const Sunlight := preload("light/sunlight.gd")
const View := preload("light/view.gd")
const Warnings := preload("light/warnings.gd")

const WALLS_GROUP := &"emberglass_walls"
const GLOWS_GROUP := &"emberglass_glows"
const Z_INDEX := 100
## It looks for what to warn of once in so many frames.
const FRAMES_A_CHECK := 30

## The lighting of each canvas. A second one would darken it twice.
static var _of_canvas := {}

## The file that [code]emberglass lighting ART... -o night.tres[/code] wrote.
@export var tables: EmberglassTables:
	set(value):
		if tables:
			tables.changed.disconnect(_restart)
		tables = value
		if tables:
			tables.changed.connect(_restart)
		_restart()
## Goes through the times of day that the tables were made for: by default from noon, at 0, to night, at 1. Below 0 are
## the same times before noon.
@export_range(-1, 1, 0.01) var time_of_day := 1.0:
	set(value):
		time_of_day = value
		queue_redraw()
## These cast shadows with all their opaque pixels, as do those under them, even while they are hidden.
@export var walls: Array[Node2D] = []
## These keep their colors, and spill a little light.
@export var glows: Array[Node2D] = []
## These take the light at their feet, and only their footprints cast shadows.
@export var standing: Array[Node] = []
## These have the time of day, but no lamp's light and no shadows.
@export var far: Array[Node] = []
## These keep their colors. What is drawn in front of them is lit as usual.
@export var unlit: Array[Node] = []
## These lie flat, whatever else the game says of them.
@export var ground: Array[Node] = []
## These reflect what stands by them.
@export var water: Array[Node] = []
## From above, water shows things about their feet. From the side, it shows all that is above its line.
@export_enum("The side if anything is far", "Above", "The side") var water_from := 0
## How much the water's own colors hide the reflection.
@export_range(0, 1, 0.01) var water_opacity := 0.4
## The furthest that a pixel of a reflection sways. At 0 the water is still, and has no glints.
@export_range(0, 16, 0.1) var water_ripple := 2.0

## In seconds. Lamps flicker and clouds drift as it goes on.
var time := 0.0

var _frame: Frame
var _views := {}
var _readings: Readings
var _frames := 0
var _warnings := PackedStringArray()
var _warned := {}


func _init() -> void:
	z_index = Z_INDEX


func _notification(what: int) -> void:
	match what:
		NOTIFICATION_ENTER_TREE:
			# By then every camera and sprite has moved.
			RenderingServer.frame_pre_draw.connect(_light)
			get_tree().physics_frame.connect(_before_physics)
		NOTIFICATION_EXIT_TREE:
			RenderingServer.frame_pre_draw.disconnect(_light)
			get_tree().physics_frame.disconnect(_before_physics)
			_stop()
		NOTIFICATION_READY:
			if not Engine.is_editor_hint() and Warnings.fault_of(self, tables):
				push_error("%s: %s" % [name, Warnings.fault_of(self, tables)])


func _process(delta: float) -> void:
	if not Engine.is_editor_hint():
		time += delta


## How much light a point had in the last frame: 0 in the bare night and in shadows, and 1 in a lamp's core.
## It reads the picture back from the GPU, once in each frame in which it is called.
func light_at(point: Vector2) -> float:
	var pixel := Vector2i((_to_art() * point).floor()) if is_inside_tree() else Vector2i.ZERO
	var row := _readings.row_at(pixel) if _readings else -1
	if row < 0 and DisplayServer.get_name() == "headless":
		_warn("light_at needs a renderer, so with --headless it gives 0.")
	elif row < 0 and is_inside_tree() and _start():
		# The point is new, and beyond every view.
		_readings.watch(_frame, pixel, get_viewport().get_viewport_rid())
		RenderingServer.force_draw(false)
		row = _readings.row_at(pixel) if _readings else -1
	if row > 0 and not tables.light_of_row:
		_warn("These tables say only whether a point is lit, and not how much. Run `emberglass lighting` again.")
		return 1.0
	return tables.light_of_row[row] if row > 0 else 0.0


func _get_configuration_warnings() -> PackedStringArray:
	var fault := Warnings.fault_of(self, tables)
	return PackedStringArray([fault]) if fault else Warnings.of_sources(tables) + _current_warnings()


func _current_warnings() -> PackedStringArray:
	if _frame:
		return Warnings.of_frame(self, _frame, _sun() != null)
	var first: Node = _of_canvas.get(get_canvas()) if is_inside_tree() and is_visible_in_tree() else null
	return PackedStringArray(["%s lights this world in every view already, so this one does nothing." % first.name] if first else [])


func _restart() -> void:
	_stop()
	update_configuration_warnings()
	queue_redraw()


## Says whether it can light.
func _start() -> bool:
	var is_able := is_visible_in_tree() and global_transform.determinant() != 0 and not Warnings.fault_of(self, tables)
	if _frame and (not is_able or _frame.canvas != get_canvas()):
		_stop()
	if is_able and not _frame and get_canvas() not in _of_canvas:
		_of_canvas[get_canvas()] = self
		_frame = Frame.new()
		_frame.kit = Kit.new(tables)
		_frame.marks = Marks.new(self, _frame.kit.numbers)
		_frame.canvas = get_canvas()
		_frame.canvas_owner = get_canvas_layer_node() if get_canvas_layer_node() else get_world_2d()
		_readings = Readings.new()
		_frames = 0
	return _frame != null


func _stop() -> void:
	if _frame:
		_of_canvas.erase(_frame.canvas)
		_frame.marks.release()
	_frame = null
	_readings = null
	_views.clear()


## Takes the canvas to the art's pixels. Heights are upright on the canvas, so the grid does not turn with the node.
func _to_art() -> Transform2D:
	return Transform2D(0, global_scale.abs(), 0, global_position).affine_inverse()


func _sun() -> EmberglassSun:
	for sun: EmberglassSun in get_tree().get_nodes_in_group(EmberglassSun.GROUP):
		if sun.is_visible_in_tree() and sun.get_canvas() == get_canvas():
			return sun
	return null


func _before_physics() -> void:
	if _frame and get_tree().physics_interpolation:
		_frame.lamps.before_physics()


func _light() -> void:
	if _start():
		_frame.time = time
		_frame.to_art = _to_art()
		_frame.shades = _frame.kit.shades(minf(absf(time_of_day), 1))
		_aim_views()
		_frame.marks.follow(_frame.to_art, _needed_areas())
		_frame.lamps.gather(self, _frame.marks, _frame.to_art, _frame.kit.numbers)
		var sun := _sun()
		_frame.sun = Sunlight.of(sun, _frame.kit, time_of_day, time, _frame.marks.tallest.y) if sun else null
		_follow_air()
		_draw_views()
	if OS.is_debug_build() and tables and (_frames % FRAMES_A_CHECK == 0 or Engine.is_editor_hint()):
		_check()
	_frames += 1


func _follow_air() -> void:
	_frame.air = get_tree().get_nodes_in_group(AirArea.GROUP).filter(
		func(effect: AirArea) -> bool: return effect.is_visible_in_tree() and effect.get_canvas() == get_canvas()
	)
	_frame.water_from = water_from
	_frame.water_opacity = water_opacity
	_frame.water_ripple = water_ripple


func _aim_views() -> void:
	_frame.marks.follow_viewports()
	var views := {}
	for viewport in _frame.marks.viewports:
		var id := viewport.get_instance_id()
		views[id] = _views[id] if id in _views else View.new(_frame, viewport, get_canvas_item())
		(views[id] as View).aim(_frame)
	_views = views


## The parts of the canvas that the light can come from.
func _needed_areas() -> Array[Rect2]:
	var areas: Array[Rect2] = []
	for field: View.Field in _views.values().map(func(view: View) -> View.Field: return view.field) + _readings.fields():
		var needed := field.needed if field.needed.intersects(field.view) else field.view.grow(View.Field.FIRST_GUESS)
		areas.append(_frame.to_art.affine_inverse() * Rect2(needed.merge(field.view)))
	return areas


func _draw_views() -> void:
	var place := global_transform.affine_inverse() * _frame.to_art.affine_inverse()
	var layer := Mark.FIRST_VIEW_LAYER
	var shown := []
	for view: View in _views.values():
		var is_shown := visibility_layer & view.viewport.canvas_cull_mask != 0 and view.seen.has_area()
		view.draw(_frame, layer, place, is_shown)
		if is_shown:
			shown.append(view.field)
		layer <<= 1
	_readings.draw(_frame, shown, get_viewport())


func _check() -> void:
	var warnings := _current_warnings()
	if Engine.is_editor_hint() and warnings != _warnings:
		update_configuration_warnings()
	_warnings = warnings
	for warning in warnings + (Warnings.of_sources(tables) if _frames == 0 else PackedStringArray()):
		_warn(warning)


func _warn(warning: String) -> void:
	# A color that fades would be warned of again and again.
	var kind := warning.get_slice("#", 0)
	if not Engine.is_editor_hint() and kind not in _warned:
		_warned[kind] = true
		push_warning("%s: %s" % [name, warning])
