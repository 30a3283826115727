# Plays the demo by touch: walks to the door, and casts. It prints what came of that, and saves the screen.
extends SceneTree


func touch(at: Vector2, is_down: bool) -> void:
	var event := InputEventScreenTouch.new()
	event.position = at
	event.pressed = is_down
	Input.parse_input_event(event)


func wait(frames: int) -> void:
	for frame in frames:
		await RenderingServer.frame_post_draw


func _initialize() -> void:
	var town: Node = load("res://godot/town.tscn").instantiate()
	root.add_child(town)
	await wait(2)
	var hero: Node2D = town.get_node("Hero")
	var ahead := hero.get_global_transform_with_canvas().origin + Vector2(200, -30)
	touch(ahead, true)
	await wait(13)
	touch(ahead, false)
	await wait(4)
	touch(town.get_node("Hud/Cast").get_global_rect().get_center(), true)
	await wait(3)
	root.get_texture().get_image().save_png("screen.png")
	var facts := {"x": hero.position.x, "door": town.get_node("Door").frame, "casts": town.get_node("Spell").visible}
	FileAccess.open("played.json", FileAccess.WRITE).store_string(JSON.stringify(facts))
	quit()
