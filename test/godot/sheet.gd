# Prints the animations of art/hero.tres, and saves the screen for each of their frames.
extends SceneTree


func _initialize() -> void:
	var sprite := AnimatedSprite2D.new()
	var frames: SpriteFrames = load("res://art/hero.tres")
	sprite.sprite_frames = frames
	sprite.centered = false
	root.add_child(sprite)
	RenderingServer.set_default_clear_color(Color.BLACK)
	var clips := {}
	for clip in frames.get_animation_names():
		var times := []
		sprite.animation = clip
		for frame in frames.get_frame_count(clip):
			times.append(roundi(1000 * frames.get_frame_duration(clip, frame) / frames.get_animation_speed(clip)))
			sprite.frame = frame
			await RenderingServer.frame_post_draw
			root.get_texture().get_image().save_png("res://%s%d.png" % [clip, frame])
		clips[clip] = {"times": times, "loop": frames.get_animation_loop(clip)}
	FileAccess.open("res://clips.json", FileAccess.WRITE).store_string(JSON.stringify(clips))
	quit()
