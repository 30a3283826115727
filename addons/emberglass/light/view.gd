@tool
extends RefCounted
## The light on one of the game's viewports.

const Air := preload("../air/air.gd")
const Field := preload("field.gd")
const Frame := preload("frame.gd")
const Mark := preload("../marks/mark.gd")
const Stage := preload("stage.gd")

## The view grows in such steps, so that a camera's zoom does not make new textures in every frame.
const VIEW_STEP := 16

var viewport: Viewport
var field: Field
## What the screen shows, in the art's pixels.
var seen: Rect2
## Its canvas item, which this viewport alone draws, in the art's pixels. What is under it is drawn after the light.
var item := RenderingServer.canvas_item_create()

var _lookup := RenderingServer.material_create()
var _shader: Shader
## Copies the lit screen, for the game's shaders that read it later.
var _copier := RenderingServer.canvas_item_create()
var _air: Air
var _fine: Stage
var _to_fine: Transform2D
var _is_fine := false
var _to_screen: Transform2D
var _pixels: Vector2


func _init(frame: Frame, shown: Viewport, parent: RID) -> void:
	viewport = shown
	_air = Air.new(frame, viewport.get_viewport_rid())
	_fine = Stage.new(_air.stage.viewport)
	field = Field.new(frame, _fine.viewport)
	RenderingServer.canvas_item_set_parent(item, parent)
	RenderingServer.canvas_item_set_material(item, _lookup)
	RenderingServer.canvas_item_set_interpolated(item, false)
	# Otherwise it would read the screen as an earlier shader saw it.
	RenderingServer.canvas_item_set_copy_to_backbuffer(item, true, Rect2())
	RenderingServer.canvas_item_set_parent(_copier, item)
	RenderingServer.canvas_item_set_draw_index(_copier, 1 << 20)


func _notification(what: int) -> void:
	if what != NOTIFICATION_PREDELETE:
		return
	for rid: RID in [_copier, item, _lookup]:
		RenderingServer.free_rid(rid)
	if is_instance_valid(viewport):
		RenderingServer.viewport_set_canvas_cull_mask(viewport.get_viewport_rid(), viewport.canvas_cull_mask)


## Finds what the viewport shows. Of a view that no texture could hold, the middle is lit.
func aim(frame: Frame) -> void:
	var stretch := viewport.get_stretch_transform()
	var own := frame.canvas_owner as CanvasLayer
	var of_canvas := own.get_final_transform() if own else viewport.canvas_transform
	if viewport.snap_2d_transforms_to_pixel:
		of_canvas.origin = of_canvas.origin.round()
	_to_screen = stretch * viewport.global_canvas_transform * of_canvas * frame.to_art.affine_inverse()
	_pixels = (viewport.get_visible_rect().size * stretch.get_scale()).round()
	seen = (_to_screen.affine_inverse() * Rect2(Vector2.ZERO, _pixels)).grow(1) if _to_screen.determinant() else Rect2()
	var size := ((seen.size / VIEW_STEP).ceil() * VIEW_STEP + Vector2(2, 2)).min(Field.largest(frame))
	field.view = Rect2i((seen.get_center() - size / 2).floor(), size)


## `layer` is this view's visibility layer, and `place` takes the art's pixels to the lighting's own coordinates.
func draw(frame: Frame, layer: int, place: Transform2D, is_shown: bool) -> void:
	RenderingServer.viewport_set_canvas_cull_mask(viewport.get_viewport_rid(), viewport.canvas_cull_mask & Mark.GAME_LAYERS | layer)
	RenderingServer.canvas_item_set_visibility_layer(item, layer)
	RenderingServer.canvas_item_set_visible(item, is_shown)
	if not is_shown:
		return
	var canvases := _canvases(frame)
	field.draw(frame, viewport, layer, canvases)
	_draw_fine(layer, canvases)
	_air.draw(field)
	var shader := shader_of(frame, "shaders/lookup")
	if shader != _shader:
		_shader = shader
		RenderingServer.material_set_shader(_lookup, shader.get_rid())
	share(frame, _lookup)
	if _air.shows:
		_air.share(_lookup, _to_screen.scaled(Vector2.ONE / _pixels))
	RenderingServer.canvas_item_set_transform(item, place)
	RenderingServer.canvas_item_clear(item)
	RenderingServer.canvas_item_add_rect(item, Rect2(seen.position.floor(), seen.size.ceil() + Vector2.ONE), Color.WHITE)
	RenderingServer.canvas_item_set_copy_to_backbuffer(_copier, not frame.marks.screen_readers.is_empty(), Rect2())


## A shader that includes view.gdshaderinc, compiled for what this view has.
func shader_of(frame: Frame, path: String) -> Shader:
	var switches := PackedStringArray(["HAS_PLANE"] if "HAS_PLANE" in field.switches else [])
	if _is_fine:
		switches.append("HAS_FINE_PLANE")
	if _air.shows:
		switches.append("HAS_AIR")
	return frame.kit.shader(path, switches)


## Gives a material the uniforms of view.gdshaderinc and of shade.gdshaderinc.
func share(frame: Frame, material: RID) -> void:
	var view := field.view
	var corner := _to_fine * Vector2(view.position)
	var uniforms := {
		&"rows": field.rows.texture,
		&"view": Vector4i(view.position.x, view.position.y, view.size.x, view.size.y),
		&"fine_plane": _fine.texture,
		&"to_fine": Vector4(_to_fine.x.x, _to_fine.y.y, corner.x, corner.y),
		&"columns": frame.kit.texture(&"columns", Image.FORMAT_RG8),
		&"table": frame.shades,
		&"glow_row": frame.kit.tables.glow_row,
		&"has_gains": frame.kit.tables.format > 1,
	}
	for uniform: StringName in uniforms:
		RenderingServer.material_set_param(material, uniform, uniforms[uniform])
	field.share_plane(material)


## A lower layer is far unless it is drawn, so only those with other things need to be.
func _canvases(frame: Frame) -> Dictionary:
	var canvases := {frame.canvas: [frame.canvas_owner, frame.to_art]}
	var to_art := _to_screen.affine_inverse() * viewport.get_stretch_transform() * viewport.global_canvas_transform
	for layer: CanvasLayer in frame.marks.lower_layers:
		if frame.marks.lower_layers[layer] and (layer.custom_viewport if layer.custom_viewport else layer.get_viewport()) == viewport:
			canvases[layer.get_canvas()] = [layer, to_art * layer.get_final_transform()]
	return canvases


## Unless the screen's pixels are the art's, the plane is drawn again at the screen's scale, for the edges of things.
func _draw_fine(layer: int, canvases: Dictionary) -> void:
	var is_upright := _to_screen.x.y == 0 and _to_screen.y.x == 0 and _to_screen.x.x > 0 and _to_screen.y.y > 0
	var scale := _to_screen.get_scale().abs()
	var pixels := _pixels if is_upright else (seen.size * scale).ceil()
	_to_fine = _to_screen if is_upright else Transform2D(0, scale, 0, -seen.position * scale)
	var is_exact := _to_screen == Transform2D(0, _to_screen.origin.round())
	_is_fine = "HAS_PLANE" in field.switches and not is_exact and maxf(pixels.x, pixels.y) <= Stage.LARGEST
	if _is_fine:
		_fine.run_game(viewport, canvases, Mark.Pass.KINDS, layer, _to_fine, pixels.max(Vector2(2, 2)))
