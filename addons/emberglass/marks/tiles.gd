@tool
extends RefCounted
## What a tile layer needs beyond its mark: the feet of its things, its occlusion polygons, and its tiles' own materials.

const Mark := preload("mark.gd")
const Materials := preload("materials.gd")
const Outline := preload("outline.gd")
const TileFigures := preload("tile_figures.gd")
const TileTable := preload("tile_table.gd")
const TileWatch := preload("tile_watch.gd")

var layer: TileMapLayer
var watch: TileWatch
## The tiles that stand, by cell.
var standing := {}
var table: TileTable
## The materials of the tiles that it uses.
var own_materials: Array[Material] = []
## The visibility layers of the masks that its polygons are in.
var outline_layers := 0

var _cells: Array[Vector2i] = []
var _outlines: Array[Outline] = []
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


## Gives the table to these materials, if they or the layer's place have changed.
func share_table(readers: Array[RID]) -> void:
	if table and (readers != _readers or layer.global_transform != _place):
		_readers = readers
		_place = layer.global_transform
		for reader in readers:
			table.give_to(reader, _place)


func make_table(has_occluders: bool, numbers: Dictionary) -> void:
	table = TileTable.new(layer, standing.values(), has_occluders, numbers)
	_readers = []
