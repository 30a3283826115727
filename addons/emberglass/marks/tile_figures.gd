@tool
extends RefCounted
## Finds the things in tile layers that stand: a tall tile, or tiles that join to make a tree or a house.

const Figure := preload("figure.gd")
const Silhouette := preload("silhouette.gd")

const FLIPS := Silhouette.FLIP_H | Silhouette.FLIP_V | Silhouette.TRANSPOSE
## Tiles that join into something taller than this are a forest or a cliff, and each stands by itself.
const TALLEST := 128


class Tile:
	var cell: Vector2i
	## Its source's id, and its place in that sheet.
	var in_sheet: Vector3i
	var shape: Silhouette
	## Its picture's top left corner, and the box of its opaque pixels, in the layer.
	var corner: Vector2
	var box: Rect2
	## The y that it is sorted by, or -INF.
	var origin := -INF
	## Its layer was listed as standing.
	var is_listed := false
	var has_outline := false
	## These are its whole thing's.
	var thing: Rect2
	var base := 0
	var foot := 0.0
	var depth := 0
	## Another tile of its thing, on the way to the one that stands for them all.
	var joined: Tile

	func first() -> Tile:
		var tile := self
		while tile.joined:
			tile = tile.joined
		if joined:
			joined = tile
		return tile

	func join(other: Tile) -> void:
		if first() != other.first():
			first().joined = other.first()


## The tiles among these cells that stand, by cell. `z` is the layer's Z index in its canvas.
static func tiles_of(layer: TileMapLayer, cells: Array[Vector2i], is_listed: bool, z: int) -> Dictionary:
	var tiles := {}
	for cell in cells:
		var data := layer.get_cell_tile_data(cell)
		if not data or (not is_listed and z + data.z_index < 0):
			continue
		var id := layer.get_cell_source_id(cell)
		var source: TileSetAtlasSource = layer.tile_set.get_source(id)
		if not source.texture:
			continue
		var coords := layer.get_cell_atlas_coords(cell)
		var own := int(data.flip_h) * Silhouette.FLIP_H | int(data.flip_v) * Silhouette.FLIP_V | int(data.transpose) * Silhouette.TRANSPOSE
		var tile := Tile.new()
		tile.cell = cell
		tile.in_sheet = Vector3i(coords.x, coords.y, id)
		tile.shape = Silhouette.of(source.texture, source.get_tile_texture_region(coords), (layer.get_cell_alternative_tile(cell) & FLIPS) ^ own)
		tile.corner = layer.map_to_local(cell) - tile.shape.size / 2.0 - Vector2(data.texture_origin)
		tile.box = Rect2(tile.corner + Vector2(tile.shape.box.position), tile.shape.box.size)
		tile.is_listed = is_listed
		if layer.y_sort_enabled:
			tile.origin = layer.map_to_local(cell).y + data.y_sort_origin + layer.y_sort_origin
		for index in layer.tile_set.get_occlusion_layers_count() if layer.occlusion_enabled else 0:
			tile.has_outline = tile.has_outline or data.get_occluder_polygons_count(index) > 0
		# What sorts by its top hides nothing, so it lies flat.
		if tile.box.has_area() and (is_listed or tile.origin > tile.box.position.y):
			tiles[cell] = tile
	return tiles


## Gives each tile its foot and depth, in layers that share a grid. One of their pixels is `scale` of the art's.
## Returns the height of the tallest thing, and of the one that the sun's light must climb highest to pass.
static func measure(layers: Array[Dictionary], is_square: bool, scale: Vector2, numbers: Dictionary) -> Vector2i:
	var all: Array[Tile] = []
	for tiles in layers:
		all.append_array(tiles.values())
	for tile in all:
		tile.joined = null
	if is_square:
		_join_columns(layers)
		_join_rows(layers)
	var joined := {}
	for tile in all:
		joined.get_or_add(tile.first(), []).append(tile)
	var things := []
	for thing: Array in joined.values():
		var is_one := box_of(thing).size.y <= TALLEST or thing.all(func(tile: Tile) -> bool: return tile.origin == thing[0].origin and tile.origin > -INF)
		things.append_array([thing] if is_one else thing.map(func(tile: Tile) -> Array: return [tile]))
	var most := Vector2i.ZERO
	for thing: Array in things:
		var box := box_of(thing)
		var origin := -INF
		var has_outline := false
		for tile: Tile in thing:
			origin = maxf(origin, tile.origin)
			has_outline = has_outline or tile.has_outline
		var base := 0
		for tile: Tile in thing:
			base += tile.shape.count_in_row(int(box.end.y - 1 - int(box.size.y / 7) - tile.corner.y))
		var depth := Figure.depth_of(box.size.x * scale.x, box.size.y * scale.y, base * scale.x, numbers)
		var foot := maxf(origin, box.end.y)
		for tile: Tile in thing:
			tile.thing = box
			tile.base = base
			tile.foot = foot
			tile.depth = depth
			tile.has_outline = has_outline
		var height := ceili((foot - box.position.y) * scale.y)
		most = most.max(Vector2i(height, depth if depth >= numbers.BLOCK_DEPTH else height))
	return most


static func box_of(thing: Array) -> Rect2:
	var box: Rect2 = thing[0].box
	for tile: Tile in thing:
		box = box.merge(tile.box)
	return box


## A tile goes on in the one below if they sort as one, or if the artist drew them as one. In a listed layer it is enough
## that they touch, unless they are the same tile with gaps, as the posts of a fence and the trees of a wood are.
static func _join_columns(layers: Array[Dictionary]) -> void:
	for tiles in layers:
		for tile: Tile in tiles.values():
			for others in layers:
				var below: Tile = others.get(tile.cell + Vector2i.DOWN)
				if not below or not tile.shape.touches(below.shape, Vector2i.DOWN):
					continue
				var is_post := below.shape == tile.shape and not tile.shape.is_full()
				var sorts_as_one := tile.origin > -INF and tile.origin == below.origin
				var is_one_layer := is_same(tiles, others)
				if sorts_as_one or below.in_sheet == tile.in_sheet + Vector3i(0, 1, 0) or (below.is_listed and is_one_layer and not is_post):
					tile.join(below)


## Columns that touch are one thing if they end on the same row, or if one hangs from the other, as a crown or an eave does.
static func _join_rows(layers: Array[Dictionary]) -> void:
	var ends := {}
	for tiles in layers:
		for tile: Tile in tiles.values():
			ends[tile.first()] = maxi(ends.get(tile.first(), tile.cell.y), tile.cell.y)
	var pairs: Array[Tile] = []
	for tiles in layers:
		for tile: Tile in tiles.values():
			var right: Tile = tiles.get(tile.cell + Vector2i.RIGHT)
			if right and tile.shape.touches(right.shape, Vector2i.RIGHT):
				var gap: int = absi(ends[tile.first()] - ends[right.first()])
				var sorts_as_one := tile.origin > -INF and tile.origin == right.origin
				if gap == 0 or (gap == 1 and (sorts_as_one or right.in_sheet == tile.in_sheet + Vector3i(1, 0, 0))):
					pairs.append_array([tile, right])
			for others in layers:
				var sides: Array = [others.get(tile.cell + Vector2i.LEFT), others.get(tile.cell + Vector2i.RIGHT)]
				if _spans(tile, sides[0], sides[1], ends):
					pairs.append_array([tile, sides[0], tile, sides[1]])
	for index in range(0, pairs.size(), 2):
		pairs[index].join(pairs[index + 1])


## Whether a tile hangs between two columns that end on one row, as the wall over a doorway does.
static func _spans(tile: Tile, left: Tile, right: Tile, ends: Dictionary) -> bool:
	if not (left and right and tile.shape.is_full()) or ends[left.first()] != ends[right.first()]:
		return false
	return ends[tile.first()] < ends[left.first()] and left.shape.touches(tile.shape, Vector2i.RIGHT) and tile.shape.touches(right.shape, Vector2i.RIGHT)
