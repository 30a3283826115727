# What the lighting takes each node for.
extends "kit.gd"


func test_a_head_is_lit_as_its_feet_are() -> void:
	world.y_sort_enabled = true
	lighting.walls = [block(world, WALL, Rect2(0, 40, 160, 8))]
	figure(world, HERO, Vector2(80, 56))
	lamp(world, Vector2(80, 80))
	await look()
	expect_light("in front of a wall", {Vector2i(80, 54): "lit", Vector2i(80, 28): "lit", Vector2i(60, 28): "dark"})


func test_a_centered_sprite_stands_on_its_lowest_row() -> void:
	world.y_sort_enabled = true
	lamp(world, Vector2(60, 40), 60)
	var sprite := figure(world, HERO, Vector2(80, 56))
	var wanted := await look()
	sprite.free()
	sprite = block(world, HERO, Rect2(80, 40, 16, 32))
	sprite.centered = true
	expect("centered", await look() == wanted, true)
	sprite.free()
	var body := add(world, CharacterBody2D.new(), {"position": Vector2(80, 56)})
	block(add(body, Node2D.new(), {"position": Vector2(3, 4)}), HERO, Rect2(-11, -36, 16, 32))
	expect("under a body", await look() == wanted, true)


func test_an_effect_moves_no_foot_and_has_no_footprint() -> void:
	world.y_sort_enabled = true
	lamp(world, Vector2(20, 60))
	var hero := figure(world, HERO, Vector2(80, 56), Vector2(16, 16))
	var wanted := await look()
	var effect := add(hero, load("res://addons/emberglass/effects/base.gd").new())
	effect.add_child(effect.get("_lamp"))
	effect.get("_lamp").hide()
	var flames := block(effect, SKY, Rect2(-12, -8, 24, 40))
	await look()
	expect_light("beyond the flames", {Vector2i(150, 84): "lit"})
	flames.self_modulate.a = 0
	expect("the hero's own shadow", await look() == wanted, true)


func test_a_jump_leaves_the_foot_on_the_ground() -> void:
	world.y_sort_enabled = true
	lighting.walls = [block(world, WALL, Rect2(0, 60, 160, 4))]
	var body := add(world, Node2D.new(), {"position": Vector2(80, 70)})
	var sprite := figure(body, HERO, Vector2.ZERO, Vector2(16, 16))
	lamp(world, Vector2(80, 90))
	await look()
	sprite.position.y = -30
	await look()
	expect_light("in the air", {Vector2i(80, 32): "lit", Vector2i(60, 32): "dark"})


func test_what_is_in_front_hides_what_is_unlit() -> void:
	world.y_sort_enabled = true
	var flame := figure(world, SKY, Vector2(80, 50))
	var hero := figure(world, HERO, Vector2(88, 60))
	var ways := {
		"list": func() -> void: lighting.unlit = [flame],
		"group": func() -> void: flame.add_to_group("emberglass_unlit"),
		"unshaded": func() -> void: flame.material = plain_material("light_mode", CanvasItemMaterial.LIGHT_MODE_UNSHADED),
		"shader": func() -> void: flame.material = shaded_by("render_mode unshaded; // }\nvoid fragment() { if (true) { COLOR.a = 1.0; } }"),
	}
	for way: String in ways:
		ways[way].call()
		await look()
		expect_light(way, {Vector2i(76, 40): "lit", Vector2i(84, 40): "dark"})
		lighting.unlit = []
		flame.remove_from_group("emberglass_unlit")
		flame.material = null
		await look()
		expect_light("after " + way, {Vector2i(76, 40): "dark"})
	lighting.unlit = [flame]
	hero.position.y = 45
	await look()
	expect_light("behind it", {Vector2i(84, 40): "lit", Vector2i(92, 40): "dark"})


func test_added_light_is_unlit() -> void:
	block(world, HERO, Rect2(40, 40, 16, 16)).material = plain_material("blend_mode", CanvasItemMaterial.BLEND_MODE_ADD)
	await look()
	expect("the sum", picture.get_pixel(48, 48).to_html(false), "fff0c8")
	expect_light("beside it", {Vector2i(60, 48): "dark"})


func test_the_sky_has_no_pools() -> void:
	ground.position.y = 60
	lamp(world, Vector2(80, 60))
	var makers := {
		"parallax": func() -> Node: return add(world, Parallax2D.new(), {"z_index": -9}),
		"lower layer": func() -> Node: return add(world, CanvasLayer.new(), {"layer": -1}),
		"group": func() -> Node:
			var node := add(world, Node.new())
			node.add_to_group("emberglass_far")
			return node,
	}
	for way: String in makers:
		var holder: Node = makers[way].call()
		block(holder, SKY, Rect2(0, 0, 160, 60))
		block(holder, HERO, Rect2(0, 0, 16, 16)).material = plain_material("light_mode", CanvasItemMaterial.LIGHT_MODE_UNSHADED)
		await look()
		expect_light(way, {Vector2i(80, 55): "dark", Vector2i(80, 65): "lit", Vector2i(8, 8): "lit"})
		holder.free()
	var sky := block(world, SKY, Rect2(0, 0, 160, 60))
	await look()
	expect_light("ground", {Vector2i(80, 55): "lit"})
	sky.light_mask = 0
	await look()
	expect_light("light mask", {Vector2i(80, 55): "dark"})


func test_a_sorted_floor_lies_flat() -> void:
	lamp(world, Vector2(40, 20), 60)
	var wanted := await look()
	world.y_sort_enabled = true
	var tiles := tile_set()
	var layer := layer_of(tiles, FLOOR, [Vector2i(2, 2), Vector2i(3, 2)])
	layer.y_sort_enabled = true
	expect("tiles stand", await look() == wanted, false)
	lighting.ground = [layer]
	expect("listed", await look() == wanted, true)
	lighting.ground = []
	tile_data(tiles, FLOOR).z_index = -1
	expect("with a low Z index", await look(2) == wanted, true)
	tile_data(tiles, FLOOR).z_index = 0
	world.y_sort_enabled = false
	layer_of(tiles, WALL, [Vector2i(20, 20)]).y_sort_enabled = true
	expect("sorted apart from the walls", await look(2) == wanted, true)


func test_an_isometric_block_stands_on_its_sloping_foot() -> void:
	var image := Image.create_empty(32, 32, false, Image.FORMAT_RGBA8)
	for x in 32:
		var inset := int(absf(x - 15.5) / 2)
		image.fill_rect(Rect2i(x, inset, 1, 32 - 2 * inset), COLORS[WALL])
	var tiles := TileSet.new()
	var atlas := TileSetAtlasSource.new()
	tiles.tile_shape = TileSet.TILE_SHAPE_ISOMETRIC
	tiles.tile_size = Vector2i(32, 16)
	atlas.texture = ImageTexture.create_from_image(image)
	atlas.texture_region_size = Vector2i(32, 32)
	tiles.add_source(atlas, 0)
	atlas.create_tile(Vector2i.ZERO)
	tile_data(tiles, 0).texture_origin.y = 8
	layer_of(tiles, 0, [Vector2i(2, 6)]).y_sort_enabled = true
	var torch := lamp(world, Vector2(80, 90))
	await look()
	expect_light("from the front", {Vector2i(72, 48): "lit", Vector2i(88, 52): "lit", Vector2i(80, 20): "dark"})
	torch.position.y = 10
	await look()
	expect_light("from behind", {Vector2i(72, 52): "dark", Vector2i(80, 80): "dark", Vector2i(40, 52): "lit"})


func test_a_wood_is_many_trees() -> void:
	var cells: Array[Vector2i] = []
	for row in 12:
		cells.append(Vector2i(4, row - 6))
	lighting.standing = [layer_of(tile_set(), WALL, cells)]
	lighting.time_of_day = 0
	add(world, EmberglassSun.new(), {"angle": 90, "length": 1})
	await look()
	expect_light("beyond a tile's shadow", {Vector2i(84, 62): "dim", Vector2i(110, 94): "lit"})


func test_a_shader_keeps_its_uniforms_and_moves_the_mask() -> void:
	var flame := block(world, SKY, Rect2(40, 40, 16, 16))
	var material := shaded_by("uniform float shift; void vertex() { VERTEX.x += shift; }")
	flame.material = material
	lighting.unlit = [flame]
	await look()
	material.set_shader_parameter("shift", 20.0)
	await look()
	expect_light("moved", {Vector2i(48, 48): "dark", Vector2i(68, 48): "lit"})
	expect("the node's own", flame.material == material, true)


func test_the_game_is_as_it_was_without_the_lighting() -> void:
	world.y_sort_enabled = true
	var tiles := tile_set()
	tile_data(tiles, WALL).material = plain_material("blend_mode", CanvasItemMaterial.BLEND_MODE_MUL)
	layer_of(tiles, WALL, [Vector2i(1, 1)])
	var hero := figure(world, HERO, Vector2(80, 56))
	hero.material = shaded_by("void fragment() { COLOR.rgb = COLOR.bgr; }")
	hero.modulate = Color(1, 0.5, 0.5, 0.75)
	block(hero, SKY, Rect2(0, 0, 8, 8)).use_parent_material = true
	block(add(world, CanvasGroup.new(), {"self_modulate": Color(1, 1, 1, 0.5)}), SKY, Rect2(120, 8, 16, 16))
	var notifier: VisibleOnScreenNotifier2D = add(world, VisibleOnScreenNotifier2D.new(), {"position": Vector2(175, 40)})
	lamp(world, Vector2(150, 40), 60).color = Color.BLACK
	lighting.hide()
	var day := await look(2)
	lighting.show()
	lighting.time_of_day = 0
	expect("at noon", await look(3) == day, true)
	expect("what is beyond the screen", notifier.is_on_screen(), false)
	lighting.time_of_day = 1
	await look()
	lighting.free()
	expect("afterward", await look() == day, true)


func test_warnings() -> void:
	var makers := {
		"place of a CanvasModulate": func() -> Node: return CanvasModulate.new(),
		"Use an EmberglassSun": func() -> Node: return DirectionalLight2D.new(),
		"subtracts light": func() -> Node: return add(Node.new(), PointLight2D.new(), {"blend_mode": Light2D.BLEND_MODE_SUB}).get_parent(),
		"Light Only": func() -> Node:
			return add(Node.new(), Sprite2D.new(), {"material": plain_material("light_mode", CanvasItemMaterial.LIGHT_MODE_LIGHT_ONLY)}).get_parent(),
		'--colors "#ffffff,#00ff00"': func() -> Node: return add(Node.new(), EmberglassLamp.new(), {"color": Color.GREEN}).get_parent(),
		"cannot stand": func() -> Node:
			var sparks := CPUParticles2D.new()
			sparks.add_to_group("emberglass_standing")
			return sparks,
	}
	for part: String in makers:
		var node := add(world, makers[part].call())
		await look()
		expect_warning(part)
		node.free()
	await look()
	expect_warning("")
	lighting.tables = lighting.tables.duplicate()
	lighting.tables.sources = {"res://blocks.png": "0"}
	expect_warning("older than res://blocks.png")
