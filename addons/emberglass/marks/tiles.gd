@tool
extends RefCounted
## What a tile layer needs beyond its mark: the feet of its things, its occlusion polygons, and its tiles' own materials.

const Mark := preload("mark.gd")
const Materials := preload("materials.gd")
const Outline := preload("outline.gd")
const TileFigures := preload("tile_figures.gd")
const TileWatch := preload("tile_watch.gd")

const LARGEST_TABLE := 4096

var layer: TileMapLayer
var watch: TileWatch
## The tiles that stand, by cell.
var standing := {}
## The materials of the tiles that it uses.
var own_materials: Array[Material] = []
## The visibility layers of the masks that its polygons are in.
var outline_layers := 0

var _cells: Array[Vector2i] = []
var _outlines: Array[Outline] = []
## The same tiles, by each square of the table's size that they cover.
var _drawn_at := {}
var _table: ImageTexture
## The table's first cell, and the size of a cell.
var _corner: Vector2i
var _step: Vector2
## The materials that were given the table, and where the layer then was.
var _readers: Array[RID] = []
var _place: Transform2D


## Says whether any of a tile set's tiles has a material, and whether any has a normal map.
static func survey(tile_set: TileSet) -> Array[bool]:
	var found: Array[bool] = [false, false]
	for index in tile_set.get_source_count():
		var source := tile_set.get_source(tile_set.get_source_id(index)) as TileSetAtlasSource
		if not source:
			continue
		found[1] = found[1] or (source.texture is CanvasTexture and (source.texture as CanvasTexture).normal_texture != null)
		for number in source.get_tiles_count():
			var coords := source.get_tile_id(number)
			for alternative in source.get_alternative_tiles_count(coords):
				found[0] = found[0] or source.get_tile_data(coords, source.get_alternative_tile_id(coords, alternative)).material != null
	return found


func _init(followed: TileMapLayer) -> void:
	layer = followed
	watch = TileWatch.new(layer)


func read(stands: bool, is_listed: bool, z: int) -> void:
	_cells = watch.cells()
	standing = TileFigures.tiles_of(layer, _cells, is_listed, z) if stands else {}
	own_materials.clear()
	for cell in _cells:
		var data := layer.get_cell_tile_data(cell)
		if data and data.material and data.material not in own_materials:
			own_materials.append(data.material)


## The standing tile that is drawn at a point of the layer, if any.
func tile_at(point: Vector2) -> TileFigures.Tile:
	return _drawn_at.get(Vector2i((point / _step).floor()))


func draw_outlines(materials: Materials, casts: bool) -> void:
	_outlines.clear()
	outline_layers = 0
	if not casts or layer.tile_set.get_occlusion_layers_count() == 0:
		return
	for is_owned: bool in [false, true]:
		var mark := Mark.new()
		mark.is_unseen = true
		mark.stops = Mark.Stops.OUTLINE if is_owned else Mark.Stops.WALL
		mark.feet = Mark.Feet.IN_UV if is_owned else Mark.Feet.NONE
		_outlines.append(Outline.new(layer, materials.copy_of(null, mark), Mark.FOOTPRINTS_LAYER if is_owned else Mark.WALLS_LAYER))
	for cell in _cells:
		var data := layer.get_cell_tile_data(cell)
		var tile: TileFigures.Tile = standing.get(cell)
		for occlusion in layer.tile_set.get_occlusion_layers_count() if data else 0:
			for index in data.get_occluder_polygons_count(occlusion):
				var occluder := data.get_occluder_polygon(
					occlusion, index, layer.is_cell_flipped_h(cell), layer.is_cell_flipped_v(cell), layer.is_cell_transposed(cell)
				)
				if occluder:
					_outlines[1 if tile else 0].add(occluder, layer.map_to_local(cell), Vector2(tile.depth, tile.foot) if tile else Vector2.ZERO)
					outline_layers |= Mark.FOOTPRINTS_LAYER if tile else Mark.WALLS_LAYER


## Makes the table in which a pixel finds its foot: by its column, and by its row or its tile's sort origin.
func make_table() -> void:
	_step = layer.tile_set.tile_size / (1.0 if layer.tile_set.tile_shape == TileSet.TILE_SHAPE_SQUARE else 2.0)
	var spans := standing.values().map(_span_of)
	var bounds: Rect2i = spans.reduce(func(all: Rect2i, span: Rect2i) -> Rect2i: return all.merge(span), spans[0]) if spans else Rect2i()
	bounds = bounds.grow(1)
	_corner = bounds.position
	var image := Image.create_empty(mini(bounds.size.x, LARGEST_TABLE), mini(bounds.size.y, LARGEST_TABLE), false, Image.FORMAT_RGBA8)
	var tiles := standing.values()
	_drawn_at.clear()
	for index in tiles.size():
		var tile: TileFigures.Tile = tiles[index]
		var span: Rect2i = spans[index]
		for y in range(floori(tile.box.position.y / _step.y), ceili(tile.box.end.y / _step.y)):
			for x in range(span.position.x, span.end.x):
				_drawn_at[Vector2i(x, y)] = tile
		for row in range(span.position.y, span.end.y):
			var entry := Color8(clampi(roundi(tile.foot - row * _step.y), 0, 255), tile.depth, int(not tile.has_outline))
			image.fill_rect(Rect2i(span.position.x - _corner.x, row - _corner.y, span.size.x, 1), entry)
	_table = ImageTexture.create_from_image(image)
	_readers = []


## Gives the table to these materials, if they or the layer's place have changed.
func share_table(readers: Array[RID]) -> void:
	if not _table or (readers == _readers and layer.global_transform == _place):
		return
	_readers = readers
	_place = layer.global_transform
	var scale := Vector2.ONE / (Vector2(_place.x.x, _place.y.y) * _step)
	var shift := -_place.origin * scale - Vector2(_corner)
	for reader in readers:
		RenderingServer.material_set_param(reader, &"emberglass_cells", _table.get_rid())
		RenderingServer.material_set_param(reader, &"emberglass_to_cells", Vector4(scale.x, scale.y, shift.x, shift.y))
		RenderingServer.material_set_param(reader, &"emberglass_cell_height", _step.y)


func _span_of(tile: TileFigures.Tile) -> Rect2i:
	var first := Vector2i((tile.box.position / _step).floor())
	var span := Rect2i(first, Vector2i((tile.box.end / _step).ceil()) - first)
	if layer.y_sort_enabled:
		span.position.y = floori((tile.origin - 0.25) / _step.y)
		span.size.y = 1
	return span
