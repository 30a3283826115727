@tool
extends TileMapLayer
## A copy of one of the game's tile layers, for a mask to draw. Godot does not say when a cell changes, so this looks.

## A layer of up to this many bytes, at 12 a cell, is compared whole in each frame.
const SMALL := 100_000
## Of a larger one, about this many cells near the view are.
const CELLS_A_FRAME := 600

## If the tile set has an occlusion layer, its polygons stand for the tiles: each as a transform, points, and `closed`.
var occluders: Array[Array] = []

var _layer: TileMapLayer
var _cells: PackedByteArray
var _is_stale := true
var _near: Rect2i
var _next_row := 0


func _init(layer: TileMapLayer = null) -> void:
	_layer = layer
	use_parent_material = true
	collision_enabled = false
	navigation_enabled = false
	if layer:
		layer.changed.connect(_mark_stale)


## Says whether anything changed.
func follow(place: Transform2D, area: Rect2i) -> bool:
	var changed := _is_stale or place != transform
	transform = place
	if _is_stale:
		tile_set = _layer.tile_set
	if not tile_set:
		return false
	var near := _cells_in(area)
	if _is_stale or _cells.size() <= SMALL:
		changed = _copy_all() or changed
	else:
		changed = _copy_some(near, not near.intersects(_near)) or changed
	_is_stale = false
	if changed or near != _near:
		_near = near
		enabled = tile_set.get_occlusion_layers_count() == 0
		update_internals()
		_find_occluders()
	return changed


func _mark_stale() -> void:
	_is_stale = true


func _cells_in(area: Rect2i) -> Rect2i:
	var local := transform.affine_inverse() * Rect2(area)
	var cells := Rect2i(local_to_map(local.position), Vector2i.ZERO)
	for corner: Vector2 in [local.end, Vector2(local.position.x, local.end.y), Vector2(local.end.x, local.position.y)]:
		cells = cells.expand(local_to_map(corner))
	return cells.grow(2)


func _copy_all() -> bool:
	var cells := _layer.tile_map_data
	if cells == _cells and not _is_stale:
		return false
	_cells = cells
	tile_map_data = cells
	return true


func _copy_some(near: Rect2i, is_new: bool) -> bool:
	var changed := false
	for _row in near.size.y if is_new else ceili(float(CELLS_A_FRAME) / near.size.x):
		_next_row = (_next_row + 1) % near.size.y
		for column in near.size.x:
			var cell := near.position + Vector2i(column, _next_row)
			var source := _layer.get_cell_source_id(cell)
			var tile := _layer.get_cell_atlas_coords(cell)
			var variant := _layer.get_cell_alternative_tile(cell)
			if source != get_cell_source_id(cell) or tile != get_cell_atlas_coords(cell) or variant != get_cell_alternative_tile(cell):
				set_cell(cell, source, tile, variant)
				changed = true
	return changed


func _find_occluders() -> void:
	occluders.clear()
	if enabled:
		return
	for y in range(_near.position.y, _near.end.y):
		for x in range(_near.position.x, _near.end.x):
			var cell := Vector2i(x, y)
			var tile := get_cell_tile_data(cell)
			for index in tile.get_occluder_polygons_count(0) if tile else 0:
				var occluder := tile.get_occluder_polygon(
					0, index, is_cell_flipped_h(cell), is_cell_flipped_v(cell), is_cell_transposed(cell)
				)
				if occluder:
					occluders.append([transform.translated_local(map_to_local(cell)), occluder.polygon, occluder.closed])
