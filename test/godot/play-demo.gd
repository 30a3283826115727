# Plays the demo by touch: walks, casts at a slime until it burns, and goes through a day in each level.
extends SceneTree

const HOURS := {"noon": 0.0, "dusk": 10.0, "night": 24.0, "dawn": 39.0}


func touch(at: Vector2, frames := 1) -> void:
	for is_down: bool in [true, false]:
		var event := InputEventScreenTouch.new()
		event.position = at
		event.pressed = is_down
		Input.parse_input_event(event)
		await wait(frames if is_down else 1)


func wait(frames: int) -> void:
	for frame in frames:
		await RenderingServer.frame_post_draw


func _initialize() -> void:
	var game: Node = load("res://godot/game.tscn").instantiate()
	root.add_child(game)
	await wait(2)
	var hero: Node2D = game.get_node("Hero")
	var start := hero.position
	await touch(hero.get_global_transform_with_canvas().origin + Vector2(100, 0), 3)
	var facts := {"walked": hero.position.x - start.x, "warnings": []}
	var slime: Node2D = game.get("_slimes")[0]
	for shot in 3:
		hero.position = slime.position - Vector2(24, 0)
		await touch(game.get_node("Hud/Buttons/Cast").get_global_rect().get_center())
	await wait(2)
	root.get_texture().get_image().save_png("fight.png")
	facts.hits = slime.get("hits")
	hero.position = start
	for level: String in ["town", "shore"]:
		for hour: String in HOURS:
			game.set("_time", HOURS[hour])
			await wait(2)
			root.get_texture().get_image().save_png("%s-%s.png" % [level, hour])
		facts.warnings.append_array(game.get_node("Lighting")._get_configuration_warnings())
		await touch(game.get_node("Hud/Buttons/Level").get_global_rect().get_center())
	FileAccess.open("played.json", FileAccess.WRITE).store_string(JSON.stringify(facts))
	quit()
