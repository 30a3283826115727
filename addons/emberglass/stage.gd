@tool
extends SubViewport
## One step of the lighting: a shader that draws bytes into a texture. A stage's children are drawn before it.

## The most that every device's textures hold each way.
const LARGEST := 4096

var shader := ShaderMaterial.new()
## What it draws on. Unlike a node's own drawing, this can change just before a frame.
var canvas := Node2D.new()
var _quads := 0


func _init(code: Shader) -> void:
	# Without this, Godot keeps ten bits a channel.
	transparent_bg = true
	disable_3d = true
	gui_disable_input = true
	canvas_item_default_texture_filter = DEFAULT_CANVAS_ITEM_TEXTURE_FILTER_NEAREST
	render_target_update_mode = UPDATE_DISABLED
	size = Vector2i(2, 2)
	shader.shader = code
	canvas.material = shader
	add_child(canvas)
	# Godot empties a node's drawing when it enters the tree.
	canvas.draw.connect(func() -> void: _quads = 0)


func give(uniform: StringName, value: Variant) -> void:
	shader.set_shader_parameter(uniform, value)


## Draws in the coming frame, at this size.
func run(pixels: Vector2i) -> void:
	if size != pixels:
		size = pixels
	render_target_update_mode = UPDATE_ONCE


## Runs the shader on every pixel.
func run_all_over(pixels: Vector2i) -> void:
	RenderingServer.canvas_item_clear(canvas.get_canvas_item())
	RenderingServer.canvas_item_add_rect(canvas.get_canvas_item(), Rect2(Vector2.ZERO, pixels), Color.WHITE)
	run(pixels)


## Runs the shader on unit squares, which it puts in place. Each has its number in UV.x.
func run_quads(pixels: Vector2i, count: int) -> void:
	run(pixels)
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
	RenderingServer.canvas_item_clear(canvas.get_canvas_item())
	if count > 0:
		RenderingServer.canvas_item_add_triangle_array(canvas.get_canvas_item(), indices, points, [Color.WHITE], numbers)
