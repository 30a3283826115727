# The town of support/lit-town.ts. It saves the screen for each shot.
# With "large", the layer of walls is too large to compare whole. With "scaled", the zoom is a parent's scale.
extends SceneTree

const Tiled := preload("tiled.gd")

var world := Node2D.new()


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


func _initialize() -> void:
	var town: Dictionary = JSON.parse_string(FileAccess.get_file_as_string("scene.json"))
	var is_large := "large" in OS.get_cmdline_user_args()
	var is_scaled := "scaled" in OS.get_cmdline_user_args()
	var screen := SubViewport.new()
	screen.render_target_update_mode = SubViewport.UPDATE_ALWAYS
	screen.canvas_item_default_texture_filter = Viewport.DEFAULT_CANVAS_ITEM_TEXTURE_FILTER_NEAREST
	root.add_child(screen)
	screen.add_child(world)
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

	var lighting := EmberglassLighting.new()
	lighting.tables = load("night.tres")
	lighting.walls = [layers[2], door]
	lighting.glows = [layers[3]]
	lighting.process_mode = Node.PROCESS_MODE_DISABLED
	hero.add_to_group("emberglass_walls")
	world.add_child(lighting)
	var lamps: Array[EmberglassLamp] = []
	for given: Dictionary in town.lamps:
		var lamp := EmberglassLamp.new()
		for key: String in ["radius", "intensity", "cone", "squash", "flicker"]:
			lamp.set(key, given.get(key, lamp.get(key)))
		lamp.angle = 20
		lamp.rotation_degrees = given.get("angle", 0) - 20
		lamp.color = Color(given.color)
		lamp.flicker_seed = given.seed
		lamp.position = vector(given.at)
		world.add_child(lamp)
		lamps.append(lamp)
	var camera := Camera2D.new()
	camera.anchor_mode = Camera2D.ANCHOR_MODE_FIXED_TOP_LEFT
	world.add_child(camera)

	for index: int in town.shots.size():
		var shot: Dictionary = town.shots[index]
		await process_frame
		screen.size = vector(shot.size)
		if is_scaled:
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
		lamps[0].position = vector(shot.torch)
		lighting.time = shot.time
		lighting.time_of_day = shot.hour / 2
		for frame in 5 if is_large else 1:
			await RenderingServer.frame_post_draw
		screen.get_texture().get_image().save_png("shot%d.png" % index)
	quit()
