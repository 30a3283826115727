@tool
extends RefCounted
## One step of the lighting: a viewport that draws bytes into a texture. It is not a node, so the game cannot find it.

const Mark := preload("../marks/mark.gd")

## The most that every device's textures hold each way.
const LARGEST := 4096
## marks.gdshaderinc reads numbers from a canvas's skew, in parts of this size.
const SKEW := 1.0 / (1 << 60)
## The renderer's name for each of a viewport's texture filters.
const FILTERS: Array[RenderingServer.CanvasItemTextureFilter] = [
	RenderingServer.CANVAS_ITEM_TEXTURE_FILTER_NEAREST,
	RenderingServer.CANVAS_ITEM_TEXTURE_FILTER_LINEAR,
	RenderingServer.CANVAS_ITEM_TEXTURE_FILTER_LINEAR_WITH_MIPMAPS,
	RenderingServer.CANVAS_ITEM_TEXTURE_FILTER_NEAREST_WITH_MIPMAPS,
]

var viewport := RenderingServer.viewport_create()
var texture := RenderingServer.viewport_get_texture(viewport)
var material := RenderingServer.material_create()
var size := Vector2i(2, 2)

var _canvas := RenderingServer.canvas_create()
var _item := RenderingServer.canvas_item_create()
var _shader: Shader
var _quads := 0
var _attached := {}


## It is drawn before the viewport `next`.
func _init(next: RID) -> void:
	# Without this, Godot keeps ten bits a channel.
	RenderingServer.viewport_set_transparent_background(viewport, true)
	RenderingServer.viewport_set_disable_3d(viewport, true)
	RenderingServer.viewport_set_update_mode(viewport, RenderingServer.VIEWPORT_UPDATE_DISABLED)
	RenderingServer.viewport_set_size(viewport, size.x, size.y)
	RenderingServer.viewport_set_parent_viewport(viewport, next)
	RenderingServer.viewport_set_active(viewport, true)
	RenderingServer.viewport_attach_canvas(viewport, _canvas)
	RenderingServer.viewport_set_canvas_stacking(viewport, _canvas, RenderingServer.CANVAS_LAYER_MIN, 0)
	RenderingServer.canvas_item_set_parent(_item, _canvas)


func _notification(what: int) -> void:
	if what == NOTIFICATION_PREDELETE:
		for rid: RID in [viewport, _item, _canvas, material]:
			RenderingServer.free_rid(rid)


func give(uniform: StringName, value: Variant) -> void:
	RenderingServer.material_set_param(material, uniform, value)


## Runs a shader on every pixel, in the coming frame.
func run(shader: Shader, pixels: Vector2i) -> void:
	if pixels != size or not _shader:
		RenderingServer.canvas_item_clear(_item)
		RenderingServer.canvas_item_add_rect(_item, Rect2(Vector2.ZERO, pixels), Color.WHITE)
	_use(shader)
	_draw_once(pixels)


## Runs a shader on unit squares, which it puts in place. Each has its number in UV.x.
func run_quads(shader: Shader, pixels: Vector2i, count: int) -> void:
	_use(shader)
	_draw_once(pixels)
	if count == _quads:
		return
	_quads = count
	var indices := PackedInt32Array()
	var points := PackedVector2Array()
	var numbers := PackedVector2Array()
	for quad in count:
		for corner: int in [0, 1, 2, 2, 1, 3]:
			indices.append(quad * 4 + corner)
		for corner in 4:
			points.append(Vector2(corner & 1, corner >> 1))
			numbers.append(Vector2(quad, 0))
	RenderingServer.canvas_item_clear(_item)
	if count > 0:
		RenderingServer.canvas_item_add_triangle_array(_item, indices, points, [Color.WHITE], numbers)


## Draws the game's own canvases, as `like` would, but asks their shaders for marks. Each canvas has its layer, and its
## transform to the art's pixels. `from_art` takes those to this stage's, and only the visibility layers `layers` show.
func run_game(like: Viewport, canvases: Dictionary, asked: Mark.Pass, layers: int, from_art: Transform2D, pixels: Vector2i) -> void:
	for canvas: RID in _attached.keys():
		# A canvas that is freed takes itself out of its viewports.
		if canvas not in canvases and is_instance_id_valid(_attached[canvas]):
			RenderingServer.viewport_remove_canvas(viewport, canvas)
		if canvas not in canvases:
			_attached.erase(canvas)
	for canvas: RID in canvases:
		var owner: Object = canvases[canvas][0]
		if canvas not in _attached:
			_attached[canvas] = owner.get_instance_id()
			RenderingServer.viewport_attach_canvas(viewport, canvas)
		var place: Transform2D = from_art * canvases[canvas][1]
		place.x.y = asked * SKEW
		place.y.x = from_art.y.y * SKEW
		RenderingServer.viewport_set_canvas_transform(viewport, canvas, place)
		RenderingServer.viewport_set_canvas_stacking(viewport, canvas, (owner as CanvasLayer).layer if owner is CanvasLayer else 0, 0)
	RenderingServer.viewport_set_canvas_cull_mask(viewport, layers)
	RenderingServer.viewport_set_snap_2d_transforms_to_pixel(viewport, like.snap_2d_transforms_to_pixel)
	RenderingServer.viewport_set_snap_2d_vertices_to_pixel(viewport, like.snap_2d_vertices_to_pixel)
	RenderingServer.viewport_set_default_canvas_item_texture_filter(viewport, FILTERS[like.canvas_item_default_texture_filter % FILTERS.size()])
	RenderingServer.viewport_set_default_canvas_item_texture_repeat(viewport, like.canvas_item_default_texture_repeat + 1)
	_draw_once(pixels)


## Starts from another stage's picture, or from nothing.
func lay_under(other: RID, pixels: Vector2i) -> void:
	RenderingServer.canvas_item_clear(_item)
	if other:
		RenderingServer.canvas_item_add_texture_rect(_item, Rect2(Vector2.ZERO, pixels), other)


func _use(shader: Shader) -> void:
	if shader != _shader:
		_shader = shader
		RenderingServer.material_set_shader(material, shader.get_rid())
		RenderingServer.canvas_item_set_material(_item, material)


func _draw_once(pixels: Vector2i) -> void:
	if size != pixels:
		size = pixels
		RenderingServer.viewport_set_size(viewport, size.x, size.y)
	RenderingServer.viewport_set_update_mode(viewport, RenderingServer.VIEWPORT_UPDATE_ONCE)
