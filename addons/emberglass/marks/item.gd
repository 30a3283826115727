@tool
extends RefCounted
## One of the game's canvas items, and what the renderer has been told of it.

const Context := preload("context.gd")
const Figure := preload("figure.gd")
const Mark := preload("mark.gd")
const Materials := preload("materials.gd")
const Outline := preload("outline.gd")
const Shaders := preload("shaders.gd")

var node: CanvasItem
var context: Context
var mark: Mark
var material: Materials.Copy
var outline: Outline
## Godot draws it after the lighting.
var is_above := false
## The add-on's viewports must not draw it.
var is_left_out := false
## The visibility layers of the masks that its polygons are in, and that it or anything under it is in.
var outline_layers := 0
var mask_layers := 0
## A hash of the properties that its mark came from, since Godot does not say when they change.
var signature := 0
## For a part of a figure, its transform when its foot was found.
var place: Transform2D


func _init(item: CanvasItem) -> void:
	node = item


func current_signature() -> int:
	var values := [
		node.visibility_layer, node.light_mask, node.z_index, node.z_as_relative, node.y_sort_enabled, node.top_level,
		node.use_parent_material, node.clip_children, Shaders.code_of(node.material) if node.material else "",
	]
	if node is TileMapLayer:
		var layer: TileMapLayer = node
		values.append_array([layer.tile_set, layer.occlusion_enabled, layer.y_sort_origin, layer.scale])
	elif node is LightOccluder2D:
		var occluder := (node as LightOccluder2D).occluder
		values.append_array([node.visible, node.get(&"occluder_light_mask"), occluder and occluder.closed, occluder.polygon if occluder else null])
	elif node is Sprite2D:
		var sprite: Sprite2D = node
		values.append(sprite.texture)
		if context.may_stand():
			values.append_array([sprite.visible, sprite.frame, sprite.region_rect, sprite.offset, sprite.centered, sprite.scale.abs()])
	elif node is AnimatedSprite2D:
		var sprite: AnimatedSprite2D = node
		values.append_array([sprite.sprite_frames, sprite.animation])
		if context.may_stand():
			values.append_array([sprite.visible, sprite.offset, sprite.centered, sprite.scale.abs()])
	elif context.may_stand():
		values.append_array([node.visible, node.get(&"polygon"), node.get(&"size"), node.get_transform().get_scale().abs()])
	return values.hash()


## Whether it may draw anything itself.
func draws() -> bool:
	if node.get_script() and node.has_method(&"_draw"):
		return true
	return not (
		node.get_class() == "Node2D" or node is CollisionObject2D or node is CollisionShape2D or node is Camera2D
		or node is Light2D or node is LightOccluder2D or node is Marker2D or node is AudioStreamPlayer2D or node is RayCast2D
	)


func has_normal_map() -> bool:
	var texture: Variant = node.get(&"texture")
	if node is AnimatedSprite2D:
		var sprite: AnimatedSprite2D = node
		if sprite.sprite_frames and sprite.sprite_frames.has_animation(sprite.animation):
			texture = sprite.sprite_frames.get_frame_texture(sprite.animation, 0)
	while texture is AtlasTexture:
		texture = texture.atlas
	return texture is CanvasTexture and texture.normal_texture != null


func is_plain() -> bool:
	return mark.kind == Mark.Kind.GROUND and mark.stops == Mark.Stops.NOTHING


## Its mark, if it draws with this material.
func mark_with(source: Material) -> Mark:
	var modes := Shaders.modes_of(Shaders.code_of(source))
	var made := Mark.new()
	made.is_unseen = context.is_stand_in
	made.has_relief = mark != null and mark.has_relief
	made.kind = _kind_with(modes)
	var layer := node as TileMapLayer
	var figure := context.figure
	var is_lit := made.kind in [Mark.Kind.GROUND, Mark.Kind.STANDING]
	if is_lit or made.kind in [Mark.Kind.UNLIT, Mark.Kind.GLOW]:
		if layer and (context.is_listed or (layer.y_sort_enabled and context.may_stand(true))):
			made.feet = Mark.Feet.BY_SORT_ORIGIN if layer.y_sort_enabled else Mark.Feet.BY_CELL
			made.layer = layer.get_instance_id()
		elif figure and Figure.can_stand(node):
			made.feet = Mark.Feet.AT_POINT
			made.foot = figure.foot_in(node)
			# A flame casts no shadow, but a window is part of its house.
			made.depth = figure.depth if is_lit or made.kind == Mark.Kind.GLOW or (figure.is_house and node != figure.node) else 0
	if is_lit:
		made.kind = Mark.Kind.STANDING if made.feet else Mark.Kind.GROUND
	if made.kind == Mark.Kind.STANDING and not context.is_effect and not (figure and figure.has_outline and not layer):
		made.stops = Mark.Stops.FOOTPRINT
	if context.is_wall and not (layer and layer.tile_set and layer.tile_set.get_occlusion_layers_count() > 0):
		made.stops = Mark.Stops.WALL
	return made


## The mark of a light occluder's polygon, or null if it does nothing.
func outline_mark() -> Mark:
	var made := Mark.new()
	made.is_unseen = true
	made.kind = Mark.Kind.GLOW if context.kind == Mark.Kind.GLOW and context.is_named else Mark.Kind.ABSENT
	if context.is_wall or (made.kind != Mark.Kind.GLOW and not context.is_far and (node as LightOccluder2D).occluder_light_mask != 0):
		made.stops = Mark.Stops.WALL
	if made.stops and context.figure and not context.is_wall:
		made.stops = Mark.Stops.OUTLINE
		made.feet = Mark.Feet.AT_POINT
		made.foot = context.figure.foot_in(node)
		made.depth = context.figure.depth
	return made if made.stops or made.kind == Mark.Kind.GLOW else null


## `cull_masks` are those of the views, in order.
func give_layers(cull_masks: Array[int]) -> void:
	var layers := 0 if is_left_out else mask_layers
	for view in 0 if is_left_out else cull_masks.size():
		if node.visibility_layer & cull_masks[view]:
			layers |= Mark.FIRST_VIEW_LAYER << view
	RenderingServer.canvas_item_set_visibility_layer(node.get_canvas_item(), node.visibility_layer & Mark.GAME_LAYERS | layers)


func give_material(copy: Materials.Copy) -> void:
	var own := context.material.get_rid() if context.material else RID()
	RenderingServer.canvas_item_set_material(node.get_canvas_item(), copy.rid if copy else own)
	RenderingServer.canvas_item_set_use_parent_material(node.get_canvas_item(), false)
	material = copy


## Has the renderer draw it as it did before.
func release() -> void:
	var item := node.get_canvas_item()
	RenderingServer.canvas_item_set_material(item, node.material.get_rid() if node.material else RID())
	RenderingServer.canvas_item_set_use_parent_material(item, node.use_parent_material)
	RenderingServer.canvas_item_set_visibility_layer(item, node.visibility_layer)
	outline = null
	material = null


func _kind_with(modes: PackedStringArray) -> Mark.Kind:
	if is_above or "blend_mul" in modes or "blend_sub" in modes or (context.is_stand_in and context.kind != Mark.Kind.GLOW):
		return Mark.Kind.ABSENT
	if "blend_add" in modes:
		return Mark.Kind.UNLIT
	if context.is_named or context.kind in [Mark.Kind.UNLIT, Mark.Kind.GLOW, Mark.Kind.WATER]:
		return context.kind
	if "unshaded" in modes:
		return Mark.Kind.UNLIT
	if context.kind != Mark.Kind.ABSENT:
		return context.kind
	return Mark.Kind.FAR if context.is_far or node.light_mask == 0 else Mark.Kind.GROUND
