@tool
extends SubViewport
## A sprite's frame as its own material draws it, for an effect to read.

const Figure := preload("figure.gd")

## Where the frame lies in the sprite's coordinates.
var rect: Rect2
var figure: Figure
## -1 along each axis that the sprite is flipped on.
var flip := Vector2.ONE

var _copy := Sprite2D.new()


func _init() -> void:
	transparent_bg = true
	disable_3d = true
	canvas_item_default_texture_filter = DEFAULT_CANVAS_ITEM_TEXTURE_FILTER_NEAREST
	render_target_update_mode = UPDATE_DISABLED
	size = Vector2i(2, 2)
	_copy.centered = false
	_copy.region_enabled = true
	add_child(_copy)


## Takes the frame that the sprite shows now.
func follow(sprite: Node2D) -> void:
	var texture := _texture_of(sprite)
	figure = null
	if not texture:
		return
	var region := _region_of(sprite, texture)
	_copy.texture = texture
	_copy.region_rect = region
	figure = Figure.of(texture, region)
	size = Vector2i(region.size).maxi(2)
	var corner: Vector2 = sprite.get(&"offset") - (region.size / 2 if sprite.get(&"centered") else Vector2.ZERO)
	if sprite.get_viewport().snap_2d_transforms_to_pixel:
		corner = (corner + Vector2(0.5, 0.5)).floor()
	rect = Rect2(corner, region.size)
	flip = Vector2(-1 if sprite.get(&"flip_h") else 1, -1 if sprite.get(&"flip_v") else 1)


## Draws that frame with the sprite's material, which may change from one frame to the next.
func draw_like(sprite: Node2D) -> void:
	var dressed: CanvasItem = sprite
	while dressed.use_parent_material and dressed.get_parent() is CanvasItem:
		dressed = dressed.get_parent()
	_copy.material = dressed.material
	_copy.self_modulate = sprite.self_modulate
	if dressed.material is ShaderMaterial:
		for parameter in RenderingServer.canvas_item_get_instance_shader_parameter_list(sprite.get_canvas_item()):
			_copy.set_instance_shader_parameter(parameter.name, sprite.get_instance_shader_parameter(parameter.name))
	render_target_update_mode = UPDATE_ONCE


static func _texture_of(sprite: Node2D) -> Texture2D:
	if sprite is Sprite2D:
		return (sprite as Sprite2D).texture
	var animated := sprite as AnimatedSprite2D
	var frames := animated.sprite_frames
	if not frames or not frames.has_animation(animated.animation):
		return null
	return frames.get_frame_texture(animated.animation, animated.frame)


static func _region_of(sprite: Node2D, texture: Texture2D) -> Rect2:
	var whole := Rect2(Vector2.ZERO, texture.get_size())
	var still := sprite as Sprite2D
	if not still:
		return whole
	var sheet := still.region_rect if still.region_enabled else whole
	var cell := (sheet.size / Vector2(still.hframes, still.vframes)).floor()
	return Rect2(sheet.position + cell * Vector2(still.frame_coords), cell)
