@tool
extends RefCounted
## Follows the tile layers whose cells matter: those that stand, cast by polygons, or have tiles with materials.

const Item := preload("item.gd")
const Mark := preload("mark.gd")
const Materials := preload("materials.gd")
const Shaders := preload("shaders.gd")
const TileFigures := preload("tile_figures.gd")
const Tiles := preload("tiles.gd")

## Layers take turns to be looked at, up to about this many bytes of cells in a frame.
const BYTES_A_FRAME := 40_000

## The height of the tallest thing, and of the one that the sun's light must climb highest to pass.
var tallest := Vector2i.ZERO
## Tiles' materials that are used in layers with different marks, and can have only one.
var shared_materials: Array[Material] = []

var _materials: Materials
## Each followed layer's Tiles, by its Item.
var _followed := {}
var _stale := {}
var _next := 0
var _has_occluders := false
var _surveys := {}
## No script can reach what draws a tile with a material, so that material itself gets the mark. This has its Item.
var _marked := {}


func _init(materials: Materials) -> void:
	_materials = materials


## Whether any tile has a material, and whether any has a normal map.
func survey(tile_set: TileSet) -> Array[bool]:
	if not tile_set:
		return [false, false]
	var id := tile_set.get_instance_id()
	if id not in _surveys:
		_surveys[id] = Tiles.survey(tile_set)
		if not tile_set.changed.is_connected(_forget_surveys):
			tile_set.changed.connect(_forget_surveys)
	return _surveys[id]


func take(item: Item) -> void:
	var layer: TileMapLayer = item.node
	drop(item)
	if layer.tile_set and (item.mark.layer or layer.tile_set.get_occlusion_layers_count() > 0 or survey(layer.tile_set)[0]):
		_followed[item] = Tiles.new(layer)
		_stale[item] = true


func drop(item: Item) -> void:
	if _followed.erase(item):
		_stale[item] = true


## The Tiles of each layer in which any stand.
func standing() -> Array:
	return _followed.values().filter(func(tiles: Tiles) -> bool: return not tiles.standing.is_empty())


func release() -> void:
	_followed.clear()
	_mark_materials()


## `areas` are the parts of the canvas that are needed. Returns the items whose polygons were drawn anew.
func follow(areas: Array[Rect2], to_art: Transform2D, has_occluders: bool, numbers: Dictionary) -> Array[Item]:
	if has_occluders != _has_occluders:
		_has_occluders = has_occluders
		_stale.merge(_followed)
	var items := _followed.keys()
	var spent := 0
	var first := _next
	for turn in items.size():
		var item: Item = items[(first + turn) % items.size()]
		var tiles: Tiles = _followed[item]
		if spent < BYTES_A_FRAME:
			_next = (first + turn + 1) % items.size()
		if tiles.watch.has_changed(areas, spent < BYTES_A_FRAME) and tiles.layer.tile_set:
			tiles.read(item.mark.layer != 0, item.context.is_listed, item.context.z)
			_stale[item] = true
		spent += tiles.watch.cost
	var redrawn: Array[Item] = []
	if _stale:
		_measure(to_art, numbers)
		for item: Item in _stale:
			if item in _followed and (item.node as TileMapLayer).tile_set:
				var tiles: Tiles = _followed[item]
				tiles.draw_outlines(_materials, item.context.is_wall or (tiles.layer.occlusion_enabled and not item.context.is_far))
				item.outline_layers = tiles.outline_layers
				redrawn.append(item)
		_stale.clear()
		_mark_materials()
	for item: Item in items:
		if item.mark.layer and item.material:
			var readers: Array[RID] = [item.material.rid]
			for material: Material in _followed[item].own_materials:
				if _marked[material] == item:
					readers.append(material.get_rid())
			_followed[item].share_table(readers)
	return redrawn


func _forget_surveys() -> void:
	_surveys.clear()


## Layers on one grid are measured together, since a tree's crown is often in another layer than its trunk.
func _measure(to_art: Transform2D, numbers: Dictionary) -> void:
	var grids := {}
	for item: Item in _followed:
		var layer: TileMapLayer = item.node
		if item.mark.layer and layer.tile_set:
			grids.get_or_add([to_art * layer.global_transform, layer.tile_set.tile_size, layer.tile_set.tile_shape], []).append(item)
	for grid: Array in grids:
		var items: Array = grids[grid]
		if not items.any(func(item: Item) -> bool: return item in _stale):
			continue
		var layers: Array[Dictionary] = []
		layers.assign(items.map(func(item: Item) -> Dictionary: return _followed[item].standing))
		tallest = tallest.max(TileFigures.measure(layers, grid[2] == TileSet.TILE_SHAPE_SQUARE, (grid[0] as Transform2D).get_scale().abs(), numbers))
		for item: Item in items:
			_followed[item].make_table(_has_occluders, numbers)
			_stale[item] = true


func _mark_materials() -> void:
	var marked := {}
	shared_materials.clear()
	for item: Item in _followed:
		for material: Material in _followed[item].own_materials:
			var other: Item = marked.get(material)
			if other and other.mark.key() != item.mark.key() and material not in shared_materials:
				shared_materials.append(material)
			if not other or other.is_plain():
				marked[material] = item
	for material: Material in _marked:
		if material not in marked:
			RenderingServer.material_set_shader(material.get_rid(), Shaders.plain(material).get_rid())
	_marked = marked
	for material: Material in marked:
		Materials.put_mark(material.get_rid(), material, (marked[material] as Item).mark_with(material))
