# Where lamps come from, where they are, and how much light they give.
extends "kit.gd"


func test_a_point_light_is_a_lamp() -> void:
	var own := lamp(world, Vector2(70, 40), 32)
	own.intensity = 1.5
	var wanted := await look()
	own.free()
	var pool := GradientTexture2D.new()
	pool.gradient = Gradient.new()
	pool.gradient.reverse()
	pool.fill = GradientTexture2D.FILL_RADIAL
	pool.fill_from = Vector2(0.5, 0.5)
	pool.fill_to = Vector2(1, 0.5)
	var light := add(world, PointLight2D.new(), {
		"texture": pool, "texture_scale": 2, "scale": Vector2(0.5, 0.5), "position": Vector2(60, 40), "offset": Vector2(20, 0), "energy": 1.5,
	})
	add(world, CanvasModulate.new(), {"color": Color(0.2, 0.2, 0.4)})
	expect("as a lamp", await look(2) == wanted, true)
	light.set("enabled", false)
	await look()
	expect_light("off", {Vector2i(70, 40): "dark"})


func test_a_pool_stays_on_an_interpolated_hero() -> void:
	tree.physics_interpolation = true
	Engine.physics_ticks_per_second = 10
	world.y_sort_enabled = true
	var hero := figure(world, HERO, Vector2(30, 40), Vector2(8, 16))
	lamp(hero, Vector2(0, -4), 16)
	var walk := func() -> void: hero.position += Vector2(12, 3)
	tree.physics_frame.connect(walk)
	var gaps := {}
	for frame in 20:
		await look()
		var body := box_of(COLORS[HERO])
		gaps[(box_of(COLORS[FLOOR]).get_center() - Vector2(body.get_center().x, body.end.y - 4)).length() < 2.5] = true
	expect("it is near in every frame", gaps.keys(), [true])
	expect("it has moved", hero.position.x > 40, true)
	tree.physics_frame.disconnect(walk)
	tree.physics_interpolation = false
	Engine.physics_ticks_per_second = 60


func box_of(color: Color) -> Rect2:
	var box := Rect2()
	for y in 96:
		for x in 160:
			if picture.get_pixel(x, y) == color:
				box = box.merge(Rect2(x, y, 1, 1)) if box.has_area() else Rect2(x, y, 1, 1)
	return box


func test_an_occluder_never_stops_its_own_lamp() -> void:
	world.y_sort_enabled = true
	var hero := add(world, Node2D.new(), {"position": Vector2(80, 56)})
	figure(hero, HERO, Vector2.ZERO)
	add(hero, LightOccluder2D.new(), {"occluder": outline(Rect2(-8, -32, 16, 32))})
	lamp(hero, Vector2(0, -12))
	await look()
	expect_light("all round", {Vector2i(80, 10): "lit", Vector2i(50, 56): "lit", Vector2i(80, 80): "lit", Vector2i(80, 40): "lit"})


func test_light_at() -> void:
	world.scale = Vector2(2, 2)
	for x: int in [0, 1000]:
		lamp(world, Vector2(x + 20, 24), 40).intensity = 1
		block(world, WALL, Rect2(x + 30, 20, 4, 8)).add_to_group("emberglass_walls")
	await look()
	for x: int in [0, 2000]:
		var lights := [Vector2(40, 48), Vector2(40, 112), Vector2(76, 48), Vector2(150, 90)].map(func(point: Vector2) -> float:
			return lighting.light_at(point + Vector2(x, 0))
		)
		expect("core, edge, shadow and night at %d" % x, [lights[0], lights[1] > 0 and lights[1] < 1, lights[2], lights[3]], [1, true, 0, 0])
	var seen := {}
	for x in 160:
		seen.get_or_add(lighting.light_at(Vector2(x, 20)), {})[light_of(Vector2i(x, 20))] = true
	expect("the picture where it is 0 and 1", [seen[0.0].keys(), seen[1.0].keys()], [["dark"], ["lit"]])
