@tool
extends RefCounted
## Finds what carries each lamp that is not under a thing that stands: the smallest thing that it is on.

const Figure := preload("../marks/figure.gd")
const Lamp := preload("placed_lamp.gd")
const Marks := preload("../marks/marks.gd")
const Tiles := preload("../marks/tiles.gd")

## Lamps are sorted into squares of this size, so that a thing meets only those near it.
const SQUARE := 16.0


static func find(lamps: Array[Lamp], marks: Marks, to_art: Transform2D, numbers: Dictionary) -> void:
	var near := {}
	var to_squares := to_art.scaled(Vector2.ONE / SQUARE)
	for lamp: Lamp in lamps if marks.figures else []:
		var first := Vector2i((lamp.place.origin - marks.bounds.end) / SQUARE)
		var last := Vector2i((lamp.place.origin - marks.bounds.position) / SQUARE)
		for y in range(first.y, last.y + 1):
			for x in range(first.x, last.x + 1):
				near.get_or_add(Vector2i(x, y), []).append(lamp)
	for figure: Figure in marks.figures.values() if near else []:
		var at := figure.node.get_global_transform().origin
		var found: Variant = near.get(Vector2i(to_squares * at))
		if found == null:
			continue
		var origin := to_art * at
		var box := Rect2(figure.box.position + origin, figure.box.size)
		for lamp: Lamp in found:
			if box.grow(1).has_point(lamp.place.origin) and figure.node.is_visible_in_tree():
				_offer(lamp, box, origin.y + figure.drop, figure.depth, figure.base, numbers)
	for tiles: Tiles in marks.tile_layers.standing() if lamps else []:
		var place := to_art * tiles.layer.global_transform
		var to_layer := place.affine_inverse()
		for lamp in lamps if tiles.layer.is_visible_in_tree() else []:
			var point: Vector2 = to_layer * lamp.place.origin
			var tile := tiles.table.tile_at(point)
			if tile:
				var foot := place * Vector2(0, tiles.table.foot_at(tile, point.x))
				_offer(lamp, place * tile.thing, foot.y, tile.depth, tile.base * absf(place.x.x), numbers)


## A slim thing carries any lamp in its box. A wide one carries only those that are low, and over its base.
static func _offer(lamp: Lamp, box: Rect2, foot: float, depth: int, base: float, numbers: Dictionary) -> void:
	var pixel := (lamp.place.origin + Vector2(0.5, 0.5)).floor() + Vector2(0.5, 0.5)
	if not box.grow_side(SIDE_BOTTOM, 1).has_point(pixel) or Vector2(box.get_area(), foot) >= Vector2(lamp.carrier_area, lamp.foot):
		return
	var is_slim: bool = depth < numbers.BLOCK_DEPTH and box.size.x <= numbers.SLIM
	if is_slim or (foot - pixel.y < maxi(numbers.HAND_HEIGHT, depth) and absf(pixel.x - box.get_center().x) < base / 2):
		lamp.carry(foot, depth, box)
