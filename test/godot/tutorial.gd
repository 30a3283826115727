extends SceneTree
## Plays the tutorial's game: it waits for the night, walks the knight, and clicks.


func _initialize() -> void:
	root.add_child(load("res://game.gd").new())
	var move := InputEventMouseMotion.new()
	move.position = Vector2(520, 430)
	await process_frame
	root.push_input(move)
	await _shoot("night", 8.5)
	var click := InputEventMouseButton.new()
	click.button_index = MOUSE_BUTTON_LEFT
	click.pressed = true
	root.push_input(click)
	await _shoot("burnt", 2.5)
	quit()


func _shoot(title: String, seconds: float) -> void:
	await create_timer(seconds).timeout
	await RenderingServer.frame_post_draw
	root.get_texture().get_image().save_png("res://%s.png" % title)
