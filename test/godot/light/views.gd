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
