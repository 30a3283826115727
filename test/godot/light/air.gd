# The pond of support/godot-pond.ts. It saves the screen for each shot.
extends "kit.gd"


func test_water_and_air() -> void:
	var pond: Dictionary = JSON.parse_string(FileAccess.get_file_as_string("pond.json"))
	lighting.water = [block(world, SKY, rect_of(pond.water))]
	lighting.standing = [block(world, HERO, rect_of(pond.hero))]
	add(world, EmberglassLamp.new(), {"position": Vector2(pond.lamp.at[0], pond.lamp.at[1]), "radius": pond.lamp.radius})
	for index: int in pond.shots.size():
		var shot: Dictionary = pond.shots[index]
		var holder := add(world, Node2D.new())
		for effect: Array in shot.effects:
			var options: Dictionary = effect[1].duplicate()
			options.area = rect_of(options.area)
			add(holder, {"fog": EmberglassFog, "haze": EmberglassHaze, "shafts": EmberglassShafts}[effect[0]].new(), options)
		lighting.tables = load("locked.tres" if shot.lock else "night.tres")
		lighting.water_from = 2 if shot.from == "side" else 0
		lighting.time = shot.time
		screen.size = Vector2i(160, 96) * int(shot.zoom)
		screen.canvas_transform = Transform2D(0, Vector2.ONE * shot.zoom, 0, -Vector2(shot.x, shot.y) * shot.zoom)
		await save("pond%d" % index, 3)
		holder.free()


func rect_of(rect: Dictionary) -> Rect2:
	return Rect2(rect.x, rect.y, rect.width, rect.height)
