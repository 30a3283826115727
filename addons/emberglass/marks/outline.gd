@tool
extends RefCounted
## Occluders' polygons, drawn under their node for the masks alone. Godot then moves and hides them with it.

const Mark := preload("mark.gd")
const Materials := preload("materials.gd")

var _item := RenderingServer.canvas_item_create()
var _material: Materials.Copy


func _init(node: CanvasItem, material: Materials.Copy, layers: int) -> void:
	_material = material
	RenderingServer.canvas_item_set_parent(_item, node.get_canvas_item())
	RenderingServer.canvas_item_set_material(_item, material.rid)
	RenderingServer.canvas_item_set_visibility_layer(_item, layers)


func _notification(what: int) -> void:
	if what == NOTIFICATION_PREDELETE:
		RenderingServer.free_rid(_item)


## `uv` is for a material that finds the depth and the foot there.
func add(occluder: OccluderPolygon2D, at := Vector2.ZERO, uv := Vector2.ZERO) -> void:
	var points := Transform2D(0, at) * occluder.polygon
	var shapes: Array[PackedVector2Array] = [points]
	if not occluder.closed or Geometry2D.triangulate_polygon(points).is_empty():
		shapes = _edges_of(points, occluder.closed)
	for shape in shapes:
		var uvs := PackedVector2Array()
		uvs.resize(shape.size())
		uvs.fill(uv)
		RenderingServer.canvas_item_add_triangle_array(_item, Geometry2D.triangulate_polygon(shape), shape, [Color.WHITE], uvs)


## Lines that are just wide enough to have no gaps.
static func _edges_of(points: PackedVector2Array, is_closed: bool) -> Array[PackedVector2Array]:
	var edges: Array[PackedVector2Array] = []
	for index in range(0 if is_closed else 1, points.size()):
		var from := points[index - 1]
		var to := points[index]
		var side := from.direction_to(to).orthogonal() * 0.75
		if side:
			edges.append(PackedVector2Array([from + side, to + side, to - side, from - side]))
	return edges
