# The town of support/lit-town.ts. It saves the screen for each shot.
extends "kit.gd"

const Tiled := preload("tiled.gd")


func vector(pair: Array) -> Vector2:
	return Vector2(pair[0], pair[1])


func put(file: String, at: Array, frames := 1) -> Sprite2D:
	var sprite := Sprite2D.new()
	sprite.texture = load(file)
	sprite.hframes = frames
	sprite.centered = false
	sprite.position = vector(at)
	world.add_child(sprite)
	return sprite


func test_town() -> void:
	await play("town", false)


# The layer of walls is too large to compare whole, and hidden, and the zoom is a parent's scale.
func test_large_town() -> void:
	await play("large", true)


func play(name: String, is_large: bool) -> void:
	var town: Dictionary = JSON.parse_string(FileAccess.get_file_as_string("scene.json"))
	ground.free()
	var layers := Tiled.layers_of(JSON.parse_string(FileAccess.get_file_as_string("town.tmj")), load("tiles.png"))
	for layer in layers:
		layer.position = vector(town.corner)
		world.add_child(layer)
	for cell in 10_000 if is_large else 0:
		layers[2].set_cell(Vector2i(100 + cell % 100, int(cell / 100.0)), 0, Vector2i.ZERO)
	var door := put("door.png", town.door, 4)
	var hero := put("hero.png", [0, 0], 5)
	put("stray.png", town.stray)
	put("stray.png", town.unlit).z_index = 101

	lighting.tables = load("town.tres")
	lighting.walls = [layers[2], door]
	lighting.glows = [layers[3]]
	hero.add_to_group("emberglass_walls")
	if is_large:
		var shown := layers[2].duplicate()
		layers[2].add_sibling(shown)
		layers[2].hide()
		layers.append(shown)
	var lamps: Array[EmberglassLamp] = []
	for given: Dictionary in town.lamps:
		var made := EmberglassLamp.new()
		for key: String in ["radius", "intensity", "cone", "squash", "flicker"]:
			made.set(key, given.get(key, made.get(key)))
		made.angle = 20
		made.rotation_degrees = given.get("angle", 0) - 20
		made.color = Color(given.color)
		made.flicker_seed = given.seed
		made.position = vector(given.at)
		world.add_child(made)
		lamps.append(made)
	var camera := Camera2D.new()
	camera.anchor_mode = Camera2D.ANCHOR_MODE_FIXED_TOP_LEFT
	world.add_child(camera)

	for index: int in town.shots.size():
		var shot: Dictionary = town.shots[index]
		await tree.process_frame
		screen.size = vector(shot.size)
		if is_large:
			world.scale = Vector2.ONE * shot.zoom
		else:
			camera.zoom = Vector2.ONE * shot.zoom
		camera.position = vector(shot.scroll)
		hero.position = vector(shot.hero.at)
		hero.frame = shot.hero.frame
		hero.flip_h = shot.hero.flip
		door.frame = shot.door
		for cell: Array in shot.gaps:
			layers[2].erase_cell(vector(cell))
			layers[-1 if is_large else 2].erase_cell(vector(cell))
		lamps[0].position = vector(shot.torch)
		lighting.time = shot.time
		lighting.time_of_day = shot.hour / 2
		await save("%s%d" % [name, index], 6 if is_large and shot.gaps else 1)
