@tool
extends RefCounted
## Godot does not say when a tile layer's cell changes, so this looks.

## A layer of up to this many bytes, at 12 a cell, is taken whole.
const SMALL := 100_000
## Of a larger one, only the cells near a view are, and about this many are compared at a time.
const CELLS_AT_A_TIME := 400

var layer: TileMapLayer
## The cells that count, if the layer is large.
var windows: Array[Rect2i] = []
## What the last look cost, in bytes of a small layer.
var cost := 0

var _bytes: PackedByteArray
var _is_stale := true
## A hash of each row of each window, and which is compared next.
var _rows := {}
var _next_row := 0


func _init(watched: TileMapLayer) -> void:
	layer = watched
	layer.changed.connect(_mark_stale)


## `areas` are the parts of the canvas that are needed. Without `look`, it only says what it knows already.
func has_changed(areas: Array[Rect2], look: bool) -> bool:
	var changed := _is_stale
	_is_stale = false
	cost = 0
	if changed or (look and _bytes.size() <= SMALL):
		var bytes := layer.tile_map_data
		changed = changed or bytes != _bytes
		_bytes = bytes
		cost = bytes.size()
	if _bytes.size() <= SMALL or not layer.tile_set:
		windows = []
		return changed
	var needed := areas.map(_cells_in)
	if changed or not needed.all(func(cells: Rect2i) -> bool: return windows.any(func(window: Rect2i) -> bool: return window.encloses(cells))):
		windows.assign(needed.map(func(cells: Rect2i) -> Rect2i: return cells.grow(8)))
		_hash_rows()
		return true
	return look and _has_changed_row()


func cells() -> Array[Vector2i]:
	if _bytes.size() <= SMALL:
		return layer.get_used_cells()
	var found := {}
	for window in windows:
		for y in range(window.position.y, window.end.y):
			for x in range(window.position.x, window.end.x):
				if layer.get_cell_source_id(Vector2i(x, y)) >= 0:
					found[Vector2i(x, y)] = true
	return Array(found.keys(), TYPE_VECTOR2I, &"", null)


func _mark_stale() -> void:
	_is_stale = true


func _cells_in(area: Rect2) -> Rect2i:
	var local := layer.global_transform.affine_inverse() * area
	var found := Rect2i(layer.local_to_map(local.position), Vector2i.ZERO)
	for corner: Vector2 in [local.end, Vector2(local.position.x, local.end.y), Vector2(local.end.x, local.position.y)]:
		found = found.expand(layer.local_to_map(corner))
	return found.grow(4)


func _hash_rows() -> void:
	_rows.clear()
	for window in windows:
		for y in range(window.position.y, window.end.y):
			var row := Vector3i(window.position.x, window.end.x, y)
			_rows[row] = _hash_of(row)


func _has_changed_row() -> bool:
	var rows := _rows.keys()
	var compared := 0
	cost = SMALL
	while rows and compared < CELLS_AT_A_TIME:
		_next_row = (_next_row + 1) % rows.size()
		var row: Vector3i = rows[_next_row]
		compared += row.y - row.x
		if _hash_of(row) != _rows[row]:
			_hash_rows()
			return true
	return false


func _hash_of(row: Vector3i) -> int:
	var found := []
	for x in range(row.x, row.y):
		var cell := Vector2i(x, row.z)
		var source := layer.get_cell_source_id(cell)
		if source >= 0:
			found.append([x, source, layer.get_cell_atlas_coords(cell), layer.get_cell_alternative_tile(cell)])
	return found.hash()
