@tool
extends RefCounted
## A thing that stands: a node, and what is drawn near it under it. Its largest picture gives its foot and its depth.

const Effect := preload("../effects/base.gd")
const Figure := preload("figure.gd")
const Silhouette := preload("silhouette.gd")

## A node with more than this under it is a folder of things, and no thing itself.
const MOST_PARTS := 64
## What is within this many pixels of a thing's body belongs to it.
const NEAR := 8.0
const TALLEST := 255

var node: CanvasItem
## Its body's box, in pixels of the art from its origin.
var box: Rect2
## How far below its origin its foot is.
var drop := 0.0
var depth := 0
## Its width a seventh up.
var base := 0.0
var is_house := false
## It sorts by its top, or is too large to stand: a rug, or a floor.
var is_flat := false
## It has a light occluder, which takes the place of its footprint.
var has_outline := false


## Null if nothing is drawn near the node. `to_art` takes the canvas to the art's pixels.
static func around(root: CanvasItem, is_sorted: bool, to_art: Transform2D, numbers: Dictionary) -> Figure:
	var parts := parts_of(root)
	if not parts:
		parts = [root]
	var figure := Figure.new()
	figure.node = root
	var best := Vector2.ZERO
	for part in parts:
		var is_shown := _is_shown(part, root)
		figure.has_outline = figure.has_outline or (is_shown and part is LightOccluder2D and (part as LightOccluder2D).occluder != null)
		var shape := _shape_of(part)
		var found := figure._place_of(part, to_art) * (shape[0] as Rect2)
		var is_near := part == root or found.grow_individual(2 * NEAR, NEAR, 2 * NEAR, TALLEST if is_sorted else NEAR).has_point(Vector2.ZERO)
		# A hidden picture counts if none is shown, so that a thing that blinks goes on standing.
		var rank := Vector2(float(is_shown), found.get_area())
		if is_near and found.has_area() and rank > best:
			best = rank
			figure.box = found
			figure.base = shape[1] * roundf(found.size.x)
	if not figure.box.has_area():
		return null
	var size := figure.box.size.round()
	figure.drop = snappedf(maxf(0, figure.box.end.y) if is_sorted else figure.box.end.y, 1.0 / 16)
	# An effect stands on its pivot.
	if root is Effect:
		figure.drop = 0
	figure.depth = depth_of(size.x, size.y, figure.base, numbers)
	figure.is_house = figure.depth >= numbers.BLOCK_DEPTH
	figure.is_flat = figure.box.position.y >= 0 or figure.box.end.y > TALLEST
	return figure


## A node and those under it that sort with it, or none if it is a folder of things.
## An effect that plays on a thing is left out, since it must not move that thing's foot.
static func parts_of(root: CanvasItem) -> Array[CanvasItem]:
	var parts: Array[CanvasItem] = [root]
	var next := 0
	while next < parts.size():
		if not parts[next].y_sort_enabled:
			for child in parts[next].get_children(true):
				if child is CanvasItem and child is not Effect and not (child as CanvasItem).top_level:
					parts.append(child)
				if parts.size() > MOST_PARTS:
					return []
		next += 1
	return parts


## The rows of a thing's footprint: a seventh of its height, and half for a house.
static func depth_of(width: float, height: float, base_width: float, numbers: Dictionary) -> int:
	if width >= numbers.LEAST_HOUSE_WIDTH and height >= 2 * numbers.BLOCK_DEPTH and base_width + 0.001 >= width * numbers.HOUSE_BASE:
		return mini(numbers.MOST_DEPTH, int(height / 2))
	return clampi(int((height + 3) / 7), 2, numbers.BLOCK_DEPTH - 1)


## Particles and text do not stand.
static func can_stand(part: CanvasItem) -> bool:
	if part is Control:
		return part is ColorRect or part is TextureRect or part is NinePatchRect
	return not (part is GPUParticles2D or part is CPUParticles2D or part is TileMapLayer or part is MultiMeshInstance2D)


static func _is_shown(part: CanvasItem, root: CanvasItem) -> bool:
	return part == root or (part.visible and _is_shown(part.get_parent(), root))


## The box of what a node draws, and the share of its width that is opaque a seventh up.
static func _shape_of(part: CanvasItem) -> Array:
	if part is Sprite2D and (part as Sprite2D).texture:
		var sprite: Sprite2D = part
		var sheet := sprite.region_rect if sprite.region_enabled else Rect2(Vector2.ZERO, sprite.texture.get_size())
		var cell := sheet.size / Vector2(sprite.hframes, sprite.vframes)
		return _shape_of_picture(part, sprite.texture, Rect2(sheet.position + cell * Vector2(sprite.frame_coords), cell))
	if part is AnimatedSprite2D:
		var sprite: AnimatedSprite2D = part
		var frames := sprite.sprite_frames
		if frames and frames.has_animation(sprite.animation) and sprite.frame < frames.get_frame_count(sprite.animation):
			var picture := frames.get_frame_texture(sprite.animation, sprite.frame)
			if picture:
				return _shape_of_picture(part, picture, Rect2(Vector2.ZERO, picture.get_size()))
	if part is Polygon2D and (part as Polygon2D).polygon:
		var points := (part as Polygon2D).polygon
		var bounds := Rect2(points[0], Vector2.ZERO)
		for point in points:
			bounds = bounds.expand(point)
		return [Rect2(bounds.position + (part as Polygon2D).offset, bounds.size), 1.0]
	if part is MeshInstance2D and (part as MeshInstance2D).mesh:
		var bounds := (part as MeshInstance2D).mesh.get_aabb()
		return [Rect2(bounds.position.x, bounds.position.y, bounds.size.x, bounds.size.y), 0.0]
	return [Rect2(Vector2.ZERO, (part as Control).size) if part is Control and can_stand(part) else Rect2(), 1.0]


## The two kinds of sprite have these properties, but no class, in common.
static func _shape_of_picture(sprite: CanvasItem, texture: Texture2D, region: Rect2) -> Array:
	var flips := (Silhouette.FLIP_H if sprite.get(&"flip_h") else 0) | (Silhouette.FLIP_V if sprite.get(&"flip_v") else 0)
	var shape := Silhouette.of(texture, region, flips)
	var corner: Vector2 = sprite.get(&"offset") - (region.size / 2 if sprite.get(&"centered") else Vector2.ZERO)
	var count := shape.count_in_row(shape.box.end.y - 1 - int(shape.box.size.y / 7.0))
	return [Rect2(corner + Vector2(shape.box.position), shape.box.size), count / maxf(1, shape.box.size.x)]


## Whether a node under it is part of it, and no thing of its own.
func holds(part: CanvasItem, to_art: Transform2D) -> bool:
	var found := _place_of(part, to_art) * (_shape_of(part)[0] as Rect2)
	return box.grow(NEAR if found.has_area() else 2 * NEAR).intersects(found, true)


## The rows from its foot to the top of one of its parts.
func height_of(part: CanvasItem, to_art: Transform2D) -> int:
	return ceili(drop - (_place_of(part, to_art) * (_shape_of(part)[0] as Rect2)).position.y)


## Its origin in the coordinates of one of its parts, and the drop from there.
func foot_in(part: CanvasItem) -> Vector3:
	var place := part.get_global_transform()
	if part == node or place.determinant() == 0:
		return Vector3(0, 0, drop)
	var origin := (place.affine_inverse() * node.get_global_transform().origin).snappedf(0.25)
	# Unless the part is turned, x does not matter, and without it more parts share a material.
	return Vector3(origin.x if place.x.y else 0.0, origin.y, drop)


func _place_of(part: CanvasItem, to_art: Transform2D) -> Transform2D:
	return (to_art * part.get_global_transform()).translated(-(to_art * node.get_global_transform().origin))
