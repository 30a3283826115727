# The yard of support/godot-yard.ts, built in each way that a game might. It saves the screen for each shot.
extends "kit.gd"

var yard: Dictionary = JSON.parse_string(FileAccess.get_file_as_string("yard.json"))
var sheet: Texture2D = load("yard.png")


func test_yard_of_sprites() -> void:
	for thing: Array in yard.things:
		var size := region_of(thing[0]).size
		var sprite := put(world, thing[0], Vector2(thing[1], thing[2]) + size * Vector2(0.5, 1))
		sprite.offset = size * Vector2(-0.5, -1)
	await play("sprites")


func test_yard_of_tall_tiles() -> void:
	var layer := new_layer()
	var atlas: TileSetAtlasSource = layer.tile_set.get_source(0)
	for thing: Array in yard.things:
		var region := region_of(thing[0])
		var coords := Vector2i(region.position / 16)
		if not atlas.has_tile(coords):
			atlas.create_tile(coords, region.size / 16)
			atlas.get_tile_data(coords, 0).texture_origin = (region.size / 2 - Vector2(8, 8)) * Vector2(-1, 1)
			atlas.get_tile_data(coords, 0).y_sort_origin = 7
		layer.set_cell(Vector2(thing[1], thing[2] + region.size.y - 16) / 16, 0, coords)
	await play("tall")


func test_yard_of_small_tiles() -> void:
	var layer := new_layer()
	var atlas: TileSetAtlasSource = layer.tile_set.get_source(0)
	for thing: Array in yard.things:
		var region := Rect2i(region_of(thing[0]))
		for y in region.size.y >> 4:
			for x in region.size.x >> 4:
				var coords := region.position / 16 + Vector2i(x, y)
				if not atlas.has_tile(coords):
					atlas.create_tile(coords)
					atlas.get_tile_data(coords, 0).y_sort_origin = region.size.y - y * 16 - 9
				layer.set_cell(Vector2i(thing[1], thing[2]) / 16 + Vector2i(x, y), 0, coords)
	await play("small")
	# Not sorted, it is all behind the hero, which the first shot does not show.
	layer.y_sort_enabled = false
	lighting.standing = [layer]
	await shoot("listed0", yard.shots[0])


func new_layer() -> TileMapLayer:
	var atlas := TileSetAtlasSource.new()
	atlas.texture = sheet
	var layer: TileMapLayer = add(world, TileMapLayer.new(), {"tile_set": TileSet.new(), "y_sort_enabled": true})
	layer.tile_set.add_source(atlas, 0)
	return layer


func vector(pair: Array) -> Vector2:
	return Vector2(pair[0], pair[1])


func region_of(name: String) -> Rect2:
	var region: Array = yard.regions[name]
	return Rect2(region[0], region[1], region[2], region[3])


func put(parent: Node, name: String, at: Vector2) -> Sprite2D:
	return add(parent, Sprite2D.new(), {"texture": sheet, "region_enabled": true, "region_rect": region_of(name), "centered": false, "position": at})


func put_lamp(parent: Node, given: Dictionary) -> void:
	var made := add(parent, EmberglassLamp.new(), {"position": vector(given.at), "color": Color(given.color)})
	for key: String in ["radius", "cone", "angle", "squash"]:
		made.set(key, given.get(key, made.get(key)))


func play(name: String) -> void:
	screen.size = vector(yard.size)
	world.y_sort_enabled = true
	lighting.tables = load("yard.tres")
	put(world, "sky", Vector2(128, 0)).light_mask = 0
	var house: Array = yard.things[0]
	var front := add(world, Node2D.new(), {"position": Vector2(house[1] + 32, house[2] + 48)})
	var wall := put(front, house[0], Vector2(-32, -48))
	lighting.glows = [put(wall, "light", vector(yard.window) - Vector2(house[1], house[2]))]
	# It only gives the window its house, which is drawn already.
	wall.self_modulate.a = 0
	var hero := add(world, CharacterBody2D.new(), {"name": "Hero"})
	put(hero, "hero", Vector2(-8, -32))
	put(hero, "light", Vector2(-2, -28)).material = plain_material("light_mode", CanvasItemMaterial.LIGHT_MODE_UNSHADED)
	put_lamp(hero, yard.torch)
	for given: Dictionary in yard.lamps:
		put_lamp(world, given)
	add(world, EmberglassSun.new(), {"name": "Sun"})
	var floor_color := Image.create_empty(screen.size.x, screen.size.y, false, Image.FORMAT_RGBA8)
	floor_color.fill(COLORS[FLOOR])
	var waves := CanvasTexture.new()
	waves.diffuse_texture = ImageTexture.create_from_image(floor_color)
	waves.normal_texture = load("normals.png")
	add(world, Sprite2D.new(), {"name": "Relief", "texture": waves, "centered": false, "z_index": -1})
	for index: int in yard.shots.size():
		await shoot("%s%d" % [name, index], yard.shots[index])


func shoot(name: String, shot: Dictionary) -> void:
	var sun: EmberglassSun = world.get_node("Sun")
	var given: Dictionary = shot.get("sun", {})
	sun.visible = "sun" in shot
	sun.angle = NAN
	sun.length = NAN
	sun.clouds = 0
	for key: String in given:
		sun.set(key, given[key])
	world.get_node("Relief").visible = shot.relief
	world.get_node("Hero").position = vector(shot.hero)
	screen.canvas_transform.origin = -vector(shot.scroll)
	lighting.time_of_day = shot.hour
	lighting.time = shot.time
	await save(name, 2)
