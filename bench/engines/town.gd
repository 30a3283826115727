# Prints the milliseconds of a frame of the demo's town under 32 moving lamps with shadows: "ours", or "theirs".
extends SceneTree

const Tiled := preload("tiled.gd")
const LAMPS := 32
const RADIUS := 64
const COLORS: Array[Color] = [Color("#ffd090"), Color("#70c8ff")]
const FRAMES := 20


func ours(walls: TileMapLayer) -> Callable:
	var lighting := EmberglassLighting.new()
	lighting.tables = load("night.tres")
	lighting.walls = [walls]
	root.add_child(lighting)
	return func() -> Node2D:
		var lamp := EmberglassLamp.new()
		lamp.radius = RADIUS
		return lamp


## Walls that touch share one occluder, so that Godot has few to draw.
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


func _initialize() -> void:
	var layers := Tiled.layers_of(JSON.parse_string(FileAccess.get_file_as_string("town.tmj")), load("tiles.png"))
	for layer in layers:
		root.add_child(layer)
	var make_lamp: Callable = call(OS.get_cmdline_user_args()[0], layers[2])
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
		await RenderingServer.frame_post_draw
		times.append(Time.get_ticks_usec() - start)
	times.sort()
	print("frame ", times[FRAMES >> 1] / 1000.0)
	quit()
