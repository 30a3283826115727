# Prints the milliseconds of a frame of a town under 32 moving lamps with shadows, "ours" or "theirs", and those of the
# add-on's scripts. 300 sprites walk in it, y-sorted, between two parallax layers.
extends SceneTree

const Tiled := preload("tiled.gd")
const LAMPS := 32
const RADIUS := 64
const COLORS: Array[Color] = [Color("#ffd090"), Color("#70c8ff")]
const SPRITES := 300
const FRAMES := 20

var sprites: Array[Sprite2D] = []
var scripts: Array[int] = []
var began := 0


func ours(walls: TileMapLayer) -> Callable:
	var lighting := EmberglassLighting.new()
	lighting.tables = load("night.tres")
	lighting.walls = [walls]
	root.add_child(lighting)
	return func() -> Node2D:
		var lamp := EmberglassLamp.new()
		lamp.radius = RADIUS
		return lamp


## Walls that touch share one occluder, so that Godot has few to draw. Each sprite has one as large as its footprint.
func theirs(walls: TileMapLayer) -> Callable:
	var dark := CanvasModulate.new()
	dark.color = Color(0.3, 0.3, 0.5)
	root.add_child(dark)
	var cells := BitMap.new()
	cells.create(walls.get_used_rect().end)
	for cell in walls.get_used_cells():
		cells.set_bitv(cell, true)
	for outline in cells.opaque_to_polygons(Rect2i(Vector2i.ZERO, cells.get_size()), 0.1):
		var wall := LightOccluder2D.new()
		wall.occluder = OccluderPolygon2D.new()
		wall.occluder.polygon = outline
		wall.scale = walls.tile_set.tile_size
		root.add_child(wall)
	var feet := OccluderPolygon2D.new()
	feet.polygon = [Vector2(-5, -3), Vector2(5, -3), Vector2(5, 0), Vector2(-5, 0)]
	for sprite in sprites:
		var occluder := LightOccluder2D.new()
		occluder.occluder = feet
		sprite.add_child(occluder)
	var pool := GradientTexture2D.new()
	pool.gradient = Gradient.new()
	pool.gradient.reverse()
	pool.fill = GradientTexture2D.FILL_RADIAL
	pool.fill_from = Vector2(0.5, 0.5)
	pool.fill_to = Vector2(1, 0.5)
	pool.width = 2 * RADIUS
	pool.height = 2 * RADIUS
	return func() -> Node2D:
		var lamp := PointLight2D.new()
		lamp.texture = pool
		lamp.shadow_enabled = true
		return lamp


## Behind the town it fills the view, and in front it is a strip.
func add_parallax(z: int) -> void:
	var parallax := Parallax2D.new()
	var picture := Sprite2D.new()
	picture.texture = load("tiles.png")
	picture.centered = false
	picture.scale = Vector2(640, 360 if z < 0 else 32) / picture.texture.get_size()
	parallax.z_index = z
	parallax.scroll_scale = Vector2.ONE * (1 + z * 0.5)
	parallax.add_child(picture)
	root.add_child(parallax)


func add_sprites() -> void:
	var crowd := Node2D.new()
	crowd.y_sort_enabled = true
	root.add_child(crowd)
	for index in SPRITES:
		sprites.append(Sprite2D.new())
		sprites[index].texture = load("hero.png")
		sprites[index].hframes = 5
		sprites[index].offset.y = -10
		crowd.add_child(sprites[index])


func before_scripts() -> void:
	began = Time.get_ticks_usec()


func after_scripts() -> void:
	scripts.append(Time.get_ticks_usec() - began)


func _initialize() -> void:
	var layers := Tiled.layers_of(JSON.parse_string(FileAccess.get_file_as_string("town.tmj")), load("tiles.png"))
	for layer in layers:
		root.add_child(layer)
	add_parallax(-1)
	add_parallax(1)
	add_sprites()
	RenderingServer.frame_pre_draw.connect(before_scripts)
	await process_frame
	var make_lamp: Callable = call(OS.get_cmdline_user_args()[0], layers[2])
	RenderingServer.frame_pre_draw.connect(after_scripts)
	var lamps: Array[Node2D] = []
	for index in LAMPS:
		lamps.append(make_lamp.call())
		lamps[index].set("color", COLORS[index % 2])
		root.add_child(lamps[index])
	var times: Array[int] = []
	for frame in FRAMES:
		var start := Time.get_ticks_usec()
		for index in LAMPS:
			var center := Vector2(40 + (index % 8) * 80, 45 + (index >> 3) * 90)
			lamps[index].position = center + Vector2(20, 0).rotated(index + frame * 0.1)
		for index in SPRITES:
			sprites[index].position = Vector2(index * 97 % 640, index * 53 % 360 + 10) + Vector2(8, 0).rotated(index + frame * 0.1).round()
			sprites[index].frame = 1 + (index + (frame >> 2)) % 4
		await RenderingServer.frame_post_draw
		times.append(Time.get_ticks_usec() - start)
	times.sort()
	scripts.sort()
	print("frame ", times[FRAMES >> 1] / 1000.0, " scripts ", scripts[FRAMES >> 1] / 1000.0)
	quit()
