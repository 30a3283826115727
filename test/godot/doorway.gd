extends SceneTree
## Prints the feet of a house's roof tiles. Its door is a sprite, so that cell is empty.

const TileFigures := preload("res://addons/emberglass/marks/tile_figures.gd")
const NUMBERS := {"LEAST_HOUSE_WIDTH": 32, "BLOCK_DEPTH": 8, "HOUSE_BASE": 0.5, "MOST_DEPTH": 32}


func _initialize() -> void:
	var image := Image.create_empty(16, 16, false, Image.FORMAT_RGBA8)
	image.fill(Color.WHITE)
	var source := TileSetAtlasSource.new()
	source.texture = ImageTexture.create_from_image(image)
	source.create_tile(Vector2i.ZERO)
	var layer := TileMapLayer.new()
	layer.tile_set = TileSet.new()
	layer.tile_set.add_source(source, 0)
	for y in 3:
		for x in 3:
			if x != 1 or y == 0:
				layer.set_cell(Vector2i(x, y), 0, Vector2i.ZERO)
	var tiles := TileFigures.tiles_of(layer, layer.get_used_cells(), true, 0)
	TileFigures.measure([tiles], true, Vector2.ONE, NUMBERS)
	print("feet ", [0, 1, 2].map(func(x: int) -> int: return int(tiles[Vector2i(x, 0)].foot)))
	layer.free()
	quit()
