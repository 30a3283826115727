# Each test starts with a world that has a floor and a lighting at night, on a screen of its own.
extends RefCounted

# The four 16x16 blocks of blocks.png.
enum { FLOOR, WALL, HERO, SKY }
const COLORS: Array[Color] = [Color8(200, 180, 140), Color8(130, 110, 160), Color8(230, 60, 60), Color8(120, 190, 250)]

var tree: SceneTree
var screen: SubViewport
var world: Node2D
var ground: Sprite2D
var lighting: EmberglassLighting
var blocks: Texture2D = load("blocks.png")
var picture: Image

var _found: Array
var _screens: Array[Node]


func set_up(scene_tree: SceneTree) -> void:
	tree = scene_tree
	_found = []
	_screens = []
	screen = new_screen()
	world = Node2D.new()
	screen.add_child(world)
	ground = block(world, FLOOR, Rect2(-2000, -2000, 4000, 4000))
	ground.z_index = -5
	lighting = EmberglassLighting.new()
	lighting.tables = load("night.tres")
	lighting.process_mode = Node.PROCESS_MODE_DISABLED
	world.add_child(lighting)


func tear_down() -> Array:
	for each in _screens:
		each.free()
	return _found


func new_screen() -> SubViewport:
	var made := SubViewport.new()
	made.size = Vector2i(160, 96)
	made.render_target_update_mode = SubViewport.UPDATE_ALWAYS
	made.canvas_item_default_texture_filter = Viewport.DEFAULT_CANVAS_ITEM_TEXTURE_FILTER_NEAREST
	tree.root.add_child(made)
	_screens.append(made)
	return made


func expect(what: String, actual: Variant, wanted: Variant) -> void:
	_found.append({"what": what, "actual": actual, "wanted": wanted})


# Each point must be "lit", which is a block's own color, "dark", which is its color in the bare night, or "dim".
func expect_light(what: String, points: Dictionary) -> void:
	expect(what, points.keys().map(light_of), points.values())


func light_of(point: Vector2i) -> String:
	var color := picture.get_pixelv(point)
	var night := EmberglassTables.texture_of(lighting.tables.shades[-1], Image.FORMAT_RGBA8).get_image()
	for column in night.get_width():
		if color.to_html(false) == night.get_pixel(column, 0).to_html(false):
			return "dark"
	return "lit" if color.to_html() in COLORS.map(func(own: Color) -> String: return own.to_html()) else "dim"


func look(frames := 1, at: Viewport = screen) -> PackedByteArray:
	for frame in frames:
		await RenderingServer.frame_post_draw
	picture = at.get_texture().get_image()
	await tree.process_frame
	return picture.get_data()


func save(name: String, frames := 1) -> void:
	await look(frames)
	picture.save_png(name + ".out.png")


func add(parent: Node, node: Node, properties := {}) -> Node:
	for property: String in properties:
		node.set(property, properties[property])
	parent.add_child(node)
	return node


func block(parent: Node, which: int, box: Rect2) -> Sprite2D:
	return add(parent, Sprite2D.new(), {
		"texture": blocks, "region_enabled": true, "region_rect": Rect2(which * 16, 0, 16, 16),
		"centered": false, "position": box.position, "scale": box.size / 16,
	})


# A block that has its origin at its foot.
func figure(parent: Node, which: int, foot: Vector2, size := Vector2(16, 32)) -> Sprite2D:
	var sprite := block(parent, which, Rect2(foot, size))
	sprite.offset = Vector2(-8, -16)
	return sprite


func lamp(parent: Node, at: Vector2, radius := 200.0) -> EmberglassLamp:
	return add(parent, EmberglassLamp.new(), {"position": at, "radius": radius, "intensity": 3})


func tile_set(occlusion_layers := 0, texture := blocks) -> TileSet:
	var tiles := TileSet.new()
	var atlas := TileSetAtlasSource.new()
	atlas.texture = texture
	for layer in occlusion_layers:
		tiles.add_occlusion_layer()
	tiles.add_source(atlas, 0)
	for tile in atlas.get_atlas_grid_size().x:
		atlas.create_tile(Vector2i(tile, 0))
	return tiles


func tile_data(tiles: TileSet, which: int) -> TileData:
	return (tiles.get_source(0) as TileSetAtlasSource).get_tile_data(Vector2i(which, 0), 0)


func layer_of(tiles: TileSet, which: int, cells: Array[Vector2i]) -> TileMapLayer:
	var layer: TileMapLayer = add(world, TileMapLayer.new(), {"tile_set": tiles})
	for cell in cells:
		layer.set_cell(cell, 0, Vector2i(which, 0))
	return layer


func outline(box: Rect2) -> OccluderPolygon2D:
	var occluder := OccluderPolygon2D.new()
	occluder.polygon = [box.position, Vector2(box.end.x, box.position.y), box.end, Vector2(box.position.x, box.end.y)]
	return occluder


func shaded_by(code: String) -> ShaderMaterial:
	var material := ShaderMaterial.new()
	material.shader = Shader.new()
	material.shader.code = "shader_type canvas_item;\n" + code
	return material


func plain_material(property: String, value: int) -> CanvasItemMaterial:
	var material := CanvasItemMaterial.new()
	material.set(property, value)
	return material


func expect_warning(part: String) -> void:
	var warnings := Array(lighting._get_configuration_warnings())
	expect("warnings", warnings.map(func(warning: String) -> String: return part if part in warning else warning), [part] if part else [])
