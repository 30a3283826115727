@tool
extends RefCounted
## Makes tile layers from a Tiled map that has one tileset of 16x16 tiles.

const TILE := 16


static func layers_of(map: Dictionary, picture: Texture2D) -> Array[TileMapLayer]:
	var tiles := TileSet.new()
	var atlas := TileSetAtlasSource.new()
	atlas.texture = picture
	tiles.add_source(atlas, 0)
	var across := atlas.get_atlas_grid_size().x
	for tile in across * atlas.get_atlas_grid_size().y:
		atlas.create_tile(_cell(tile, across))
	var layers: Array[TileMapLayer] = []
	for given: Dictionary in map.layers:
		if given.type != "tilelayer":
			continue
		var layer := TileMapLayer.new()
		layer.name = given.name
		layer.tile_set = tiles
		for index: int in given.data.size():
			if given.data[index] > 0:
				layer.set_cell(_cell(index, map.width), 0, _cell(given.data[index] - 1, across))
		layers.append(layer)
	return layers


static func _cell(index: int, across: int) -> Vector2i:
	@warning_ignore("integer_division")
	return Vector2i(index % across, index / across)
