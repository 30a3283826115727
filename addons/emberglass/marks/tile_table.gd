@tool
extends RefCounted
## The table in which a pixel of a tile layer finds its foot: by its column, and by its row or its tile's sort origin.

const Silhouette := preload("silhouette.gd")
const TileFigures := preload("tile_figures.gd")

const LARGEST := 4096
## A tile that is not square has about this many columns, since the foot of an isometric wall slopes.
const COLUMNS := 64

var _texture: ImageTexture
## Its first cell, and the size of a cell in the layer.
var _corner: Vector2i
var _step: Vector2
## Feet count from so many rows above a cell, since one that slopes can be above its sort origin.
var _rows_above: int
var _tile_size: Vector2
var _is_square: bool
## The tiles, by each of the layer's squares that they cover.
var _drawn_at := {}
## For each silhouette, its height as a prism and its rows in each column, or nothing.
var _prisms := {}


## A game that has drawn occluders round its isometric blocks has lit them as flat walls, and they stay so.
func _init(layer: TileMapLayer, tiles: Array, has_occluders: bool, numbers: Dictionary) -> void:
	_tile_size = layer.tile_set.tile_size
	_is_square = layer.tile_set.tile_shape == TileSet.TILE_SHAPE_SQUARE
	_rows_above = 0 if _is_square else 2
	var box: Rect2 = TileFigures.box_of(tiles) if tiles else Rect2()
	_step = _tile_size if _is_square else Vector2(maxf(ceilf(_tile_size.x / COLUMNS), ceilf(box.size.x / (LARGEST - 4))), _tile_size.y / 2)
	var bounds := _cells_in(box, _step)
	for tile: TileFigures.Tile in tiles:
		bounds = bounds.merge(_span_of(tile, layer.y_sort_enabled))
	bounds = bounds.grow(1)
	_corner = bounds.position
	var image := Image.create_empty(mini(bounds.size.x, LARGEST), mini(bounds.size.y, LARGEST), false, Image.FORMAT_RGBA8)
	for tile: TileFigures.Tile in tiles:
		if has_occluders and _prism_of(tile.shape) and not (tile.has_outline or tile.is_listed):
			continue
		_write(image, tile, _span_of(tile, layer.y_sort_enabled), numbers)
		var squares := _cells_in(tile.box, _tile_size)
		for y in range(squares.position.y, squares.end.y):
			for x in range(squares.position.x, squares.end.x):
				_drawn_at.get_or_add(Vector2i(x, y), []).append(tile)
	_texture = ImageTexture.create_from_image(image)


## `place` takes the layer to the canvas.
func give_to(material: RID, place: Transform2D) -> void:
	var scale := Vector2.ONE / (Vector2(place.x.x, place.y.y) * _step)
	var shift := -place.origin * scale - Vector2(_corner)
	RenderingServer.material_set_param(material, &"emberglass_cells", _texture.get_rid())
	RenderingServer.material_set_param(material, &"emberglass_to_cells", Vector4(scale.x, scale.y, shift.x, shift.y))
	RenderingServer.material_set_param(material, &"emberglass_cell_height", Vector2(_step.y, _rows_above))


## The foremost standing tile at a point of the layer, if any.
func tile_at(point: Vector2) -> TileFigures.Tile:
	var found: TileFigures.Tile
	for tile: TileFigures.Tile in _drawn_at.get(Vector2i((point / _tile_size).floor()), []):
		if (_is_square or tile.box.has_point(point)) and (not found or tile.foot > found.foot):
			found = tile
	return found


func foot_at(tile: TileFigures.Tile, x: float) -> float:
	return tile.corner.y + _rows_at(tile, x).y if _prism_of(tile.shape) else tile.foot


func _write(image: Image, tile: TileFigures.Tile, span: Rect2i, numbers: Dictionary) -> void:
	var prism := _prism_of(tile.shape)
	if prism:
		tile.depth = clampi(prism[0], numbers.BLOCK_DEPTH, numbers.MOST_DEPTH)
		tile.base = int(tile.box.size.x)
	for row in range(span.position.y, span.end.y):
		var line := Rect2i(span.position.x - _corner.x, row - _corner.y, span.size.x, 1)
		if not prism:
			image.fill_rect(line, Color8(clampi(roundi(tile.foot - (row - _rows_above) * _step.y), 0, 255), tile.depth, 0 if tile.has_outline else tile.depth))
		for column in span.size.x if prism else 0:
			var rows := _rows_at(tile, (span.position.x + column + 0.5) * _step.x)
			var foot := clampi(roundi(tile.corner.y + rows.y - (row - _rows_above) * _step.y), 0, 255)
			var footprint: int = 0 if tile.has_outline else clampi(rows.y - rows.x - prism[0], 2, 255)
			image.fill_rect(Rect2i(line.position + Vector2i(column, 0), Vector2i.ONE), Color8(foot, tile.depth, footprint, mini(prism[0], 255)))


## An isometric block has a foot of its own in each column, and a flat top as high as its ends are. A tree does not.
func _prism_of(shape: Silhouette) -> Array:
	if _is_square:
		return []
	if shape not in _prisms:
		var columns := range(shape.box.position.x, shape.box.end.x).map(shape.rows_in_column)
		var inset := columns.size() >> 4
		var inner := columns.slice(inset, columns.size() - inset)
		var is_prism := shape.box.size.x >= _tile_size.x / 2 and inner.all(func(rows: Vector2i) -> bool: return shape.box.end.y - rows.y <= _tile_size.y * 0.75)
		_prisms[shape] = [maxi(1, mini(inner[0].y - inner[0].x, inner[-1].y - inner[-1].x)), _smoothed(columns)] if is_prism else []
	return _prisms[shape]


## Fills the notches in a row of feet, which would streak the light. No foot slopes by more than a row in two columns.
static func _smoothed(columns: Array) -> Array:
	var smooth := []
	for x in columns.size():
		var foot := 0
		for other in columns.size():
			foot = maxi(foot, columns[other].y - (absi(other - x) >> 1))
		smooth.append(Vector2i(columns[x].x, foot))
	return smooth


func _rows_at(tile: TileFigures.Tile, x: float) -> Vector2i:
	var columns: Array = _prism_of(tile.shape)[1]
	return columns[clampi(floori(x - tile.box.position.x), 0, columns.size() - 1)]


func _span_of(tile: TileFigures.Tile, is_sorted: bool) -> Rect2i:
	var span := _cells_in(tile.box, _step)
	if is_sorted:
		span.position.y = floori((tile.origin - 0.25) / _step.y)
		span.size.y = 1
	return span


static func _cells_in(box: Rect2, step: Vector2) -> Rect2i:
	var first := Vector2i((box.position / step).floor())
	return Rect2i(first, Vector2i((box.end / step).ceil()) - first)
