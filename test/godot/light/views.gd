# Several views of one world, and scenes that were stored.
extends "kit.gd"


func test_every_view_is_right() -> void:
	world.y_sort_enabled = true
	var second := new_screen()
	second.world_2d = screen.world_2d
	for x: int in [0, 600]:
		lamp(world, Vector2(x + 60, 40), 50)
		figure(world, HERO, Vector2(x + 80, 56))
	var wanted := await look()
	expect_light("the first", {Vector2i(60, 40): "lit", Vector2i(150, 90): "dark"})
	expect("the same view", await look(1, second) == wanted, true)
	second.canvas_transform.origin.x = -600
	await look(1, second)
	expect_light("another place", {Vector2i(60, 40): "lit", Vector2i(150, 90): "dark"})
	second.canvas_transform = Transform2D(0, Vector2.ONE / 8, 0, Vector2.ZERO)
	await look(1, second)
	expect_light("a minimap", {Vector2i(7, 5): "lit", Vector2i(82, 5): "lit", Vector2i(40, 40): "dark"})
	var other: EmberglassLighting = add(second, EmberglassLighting.new(), {"tables": lighting.tables})
	expect("with a second lighting", await look(2) == wanted, true)
	expect("which warns", "does nothing" in other._get_configuration_warnings()[0], true)


func test_a_view_that_hides_a_layer() -> void:
	var second := new_screen()
	second.world_2d = screen.world_2d
	second.canvas_cull_mask &= ~2
	var icon := block(world, HERO, Rect2(40, 40, 16, 16))
	icon.visibility_layer = 2
	lighting.unlit = [icon]
	await look()
	expect_light("where it shows", {Vector2i(48, 48): "lit"})
	await look(1, second)
	expect("where it does not", picture.get_pixel(48, 48), picture.get_pixel(8, 8))


func test_a_turned_camera() -> void:
	lighting.unlit = [block(world, HERO, Rect2(10, 10, 16, 16))]
	lamp(world, Vector2(60, 60), 16)
	screen.canvas_transform = Transform2D(PI / 2, Vector2(100, 0))
	await look()
	expect_light("turned", {Vector2i(82, 18): "lit", Vector2i(40, 60): "lit", Vector2i(92, 18): "dark"})


func test_a_scene_of_0_3_0() -> void:
	world.free()
	var hall: Node = load("released/hall.tscn").instantiate()
	hall.get_node("Lighting").process_mode = Node.PROCESS_MODE_DISABLED
	screen.add_child(hall)
	await save("released")
	expect("warnings", hall.get_node("Lighting")._get_configuration_warnings(), [])


func test_after_any_changes_it_draws_as_a_new_lighting_would() -> void:
	var random := RandomNumberGenerator.new()
	random.seed = 1 if OS.get_environment("SEED") == "" else OS.get_environment("SEED").hash()
	world.y_sort_enabled = true
	lamp(world, Vector2(80, 50), 90).intensity = 1
	var tiles := tile_set()
	var nodes: Array[Node2D] = []
	var wrong := []
	for turn in 12:
		for step in 4:
			nodes = nodes.filter(func(node: Variant) -> bool: return is_instance_valid(node))
			change_something(random, nodes, tiles)
			if random.randf() < 0.5:
				await look()
		var followed := await look(3)
		lighting.tables = lighting.tables
		if await look(2) != followed:
			wrong.append(turn)
	expect("turns that differ", wrong, [])


func change_something(random: RandomNumberGenerator, nodes: Array[Node2D], tiles: TileSet) -> void:
	var at := Vector2(random.randi_range(10, 150), random.randi_range(20, 90))
	var choice := random.randi_range(0, 2 if nodes.size() < 4 else 13)
	var node: Node2D = nodes[random.randi() % nodes.size()] if nodes else world
	var list: String = ["walls", "glows", "standing", "far", "unlit", "ground"][random.randi() % 6]
	match choice:
		0: nodes.append(figure(world, HERO, at, Vector2(16, 16)))
		1: nodes.append(figure(node, SKY, at / 16, Vector2(8, 8)))
		2: nodes.append(layer_of(tiles, WALL, [Vector2i(at / 16)]))
		3: nodes.append(add(node, LightOccluder2D.new(), {"occluder": outline(Rect2(-4, -4, 8, 4))}))
		4: node.free()
		5: node.reparent(world)
		6: node.visible = not node.visible
		7: node.y_sort_enabled = not node.y_sort_enabled
		8: node.material = null if node.material else plain_material("light_mode", CanvasItemMaterial.LIGHT_MODE_UNSHADED)
		9: lighting.get(list).append(node)
		10: node.add_to_group("emberglass_" + list)
		11: lighting.get(list).clear()
		12: node.z_index = [-1, 0, 1, 101][random.randi() % 4]
		13: nodes.append(lamp(node, Vector2(0, -4), 30))
