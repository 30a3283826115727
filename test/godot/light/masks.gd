# What casts and what glows is what the engine draws.
extends "kit.gd"

const BEHIND := Vector2i(120, 56)


func expect_shadow(what: String, frames := 1) -> void:
	await look(frames)
	expect_light(what, {BEHIND: "dark", Vector2i(120, 10): "lit"})


func test_anything_casts_as_a_wall() -> void:
	lamp(world, Vector2(24, 56))
	var with_material := tile_set()
	tile_data(with_material, WALL).material = shaded_by("void fragment() { COLOR.rgb *= 0.2; }")
	var makers := {
		"TileMap": func() -> Node:
			var map: TileMap = add(world, TileMap.new(), {"tile_set": tile_set()})
			map.set_cell(0, Vector2i(4, 3), 0, Vector2i(WALL, 0))
			return map,
		"Polygon2D": func() -> Node: return add(world, Polygon2D.new(), {"polygon": outline(Rect2(64, 48, 16, 16)).polygon}),
		"Line2D": func() -> Node: return add(world, Line2D.new(), {"points": [Vector2(70, 48), Vector2(70, 64)]}),
		"a tile with a material": func() -> Node: return layer_of(with_material, WALL, [Vector2i(4, 3)]),
		"a sprite": func() -> Node: return block(world, WALL, Rect2(64, 48, 16, 16)),
		"an occluder": func() -> Node: return add(world, LightOccluder2D.new(), {"occluder": outline(Rect2(64, 48, 16, 16))}),
	}
	for what: String in makers:
		var wall: Node2D = makers[what].call()
		lighting.walls = [wall]
		await expect_shadow(what)
		if what != "Line2D":
			wall.hide()
			await expect_shadow(what + ", hidden")
		wall.free()
		await look()
		expect_light(what + ", freed", {BEHIND: "lit"})


func test_occluders_cast_unlisted() -> void:
	lamp(world, Vector2(24, 56))
	var occluder: LightOccluder2D = add(world, LightOccluder2D.new(), {"occluder": outline(Rect2(64, 48, 16, 16))})
	await expect_shadow("an occluder")
	occluder.occluder.closed = false
	await expect_shadow("an open one")
	occluder.hide()
	var tiles := tile_set(2)
	tile_data(tiles, WALL).add_occluder_polygon(1)
	tile_data(tiles, WALL).set_occluder_polygon(1, 0, outline(Rect2(-8, -8, 16, 16)))
	var layer := layer_of(tiles, FLOOR, [Vector2i(4, 3)])
	await look()
	expect_light("a hidden one, and a tile with no polygon", {BEHIND: "lit"})
	layer.set_cell(Vector2i(4, 3), 0, Vector2i(WALL, 0))
	await expect_shadow("a second occlusion layer")


func test_a_scene_tile_is_made_once() -> void:
	var coin := PackedScene.new()
	var node := Node2D.new()
	node.add_to_group("coins", true)
	coin.pack(node)
	node.free()
	var tiles := tile_set()
	var scenes := TileSetScenesCollectionSource.new()
	tiles.add_source(scenes, 1)
	var layer := layer_of(tiles, WALL, [Vector2i(4, 3)])
	layer.set_cell(Vector2i(1, 1), 1, Vector2i.ZERO, scenes.create_scene_tile(coin))
	lighting.walls = [layer]
	for is_shown: bool in [true, false]:
		layer.visible = is_shown
		await look(2)
		expect("coins", tree.get_nodes_in_group("coins").size(), 1)


func test_glows_are_what_is_drawn() -> void:
	var layer := layer_of(tile_set(1), HERO, [Vector2i(1, 1)])
	var repeated := block(world, HERO, Rect2(64, 16, 16, 16))
	repeated.texture_repeat = CanvasItem.TEXTURE_REPEAT_ENABLED
	repeated.region_rect = Rect2(64, 0, 64, 16)
	var sparks: CPUParticles2D = add(world, CPUParticles2D.new(), {
		"texture": blocks, "position": Vector2(48, 72), "gravity": Vector2.ZERO, "preprocess": 1.0,
	})
	var hidden := block(world, SKY, Rect2(120, 64, 16, 16))
	hidden.hide()
	lighting.glows = [layer, repeated, sparks, hidden]
	await look(3)
	expect_light("with an occlusion layer", {Vector2i(24, 24): "lit", Vector2i(33, 24): "dim"})
	expect_light("repeated", {Vector2i(72, 24): "lit", Vector2i(120, 24): "lit"})
	expect_light("particles", {Vector2i(56, 72): "lit", Vector2i(100, 72): "dark"})
	expect("the floor under a hidden one", picture.get_pixel(128, 72), COLORS[FLOOR])


func test_a_tile_that_animates() -> void:
	var image := Image.create_empty(32, 16, false, Image.FORMAT_RGBA8)
	image.fill_rect(Rect2i(0, 0, 8, 16), COLORS[HERO])
	image.fill_rect(Rect2i(24, 0, 8, 16), COLORS[HERO])
	var tiles := tile_set(0, ImageTexture.create_from_image(image))
	var atlas: TileSetAtlasSource = tiles.get_source(0)
	atlas.remove_tile(Vector2i.RIGHT)
	atlas.set_tile_animation_frames_count(Vector2i.ZERO, 2)
	atlas.set_tile_animation_speed(Vector2i.ZERO, 23)
	lighting.unlit = [layer_of(tiles, 0, [Vector2i(1, 1)])]
	var seen := {}
	for frame in 8:
		await look()
		seen[light_of(Vector2i(20, 24)) + " " + light_of(Vector2i(28, 24))] = true
	seen.sort()
	expect("its halves", seen.keys(), ["dark lit", "lit dark"])


func test_edges_between_the_pixels_of_the_art() -> void:
	var flame := block(world, HERO, Rect2(10.4, 10.6, 15, 15))
	lighting.unlit = [flame]
	for view: Array in [[1, true], [1, false], [3, false], [2.5, true]]:
		screen.canvas_transform = Transform2D(0, Vector2.ONE * view[0], 0, Vector2(0.3, 0))
		screen.snap_2d_transforms_to_pixel = view[1]
		await look()
		var colors := {}
		for index in 80 * 80:
			colors[picture.get_pixel(index % 80, int(index / 80.0))] = true
		expect("colors at %s" % [view], [colors.size(), COLORS[HERO] in colors], [2, true])


func test_a_shader_above_sees_the_night() -> void:
	var glass := block(world, SKY, Rect2(40, 40, 16, 16))
	glass.z_index = 101
	glass.material = shaded_by("uniform sampler2D screen : hint_screen_texture; void fragment() { COLOR = texture(screen, SCREEN_UV); }")
	await look()
	expect_light("through it", {Vector2i(48, 48): "dark"})
