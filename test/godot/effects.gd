extends SceneTree
## Plays the add-on's effects, and writes what happened as JSON and what was drawn as pictures.

const KINDS := {"hit_flash": 2, "ghost": 0, "frozen": 0, "glow": 4, "burning": 3, "burn": 12}
const PLACE := Vector2(40, 64)

var facts := {}


func _initialize() -> void:
	root.transparent_bg = true
	await process_frame
	await _sprite_effects()
	await _built_effects()
	await _at_night()
	FileAccess.open("facts.json", FileAccess.WRITE).store_string(JSON.stringify(facts))
	quit()


func _shoot(title: String) -> void:
	await process_frame
	await RenderingServer.frame_post_draw
	root.get_texture().get_image().save_png("shot-%s.png" % title)


func _sprite_effects() -> void:
	var sprite := Sprite2D.new()
	sprite.texture = load("res://knight.png")
	sprite.hframes = 4
	sprite.vframes = 2
	sprite.position = PLACE - Vector2(0, 12)
	root.add_child(sprite)
	await _shoot("plain")
	var effect := EmberglassSpriteEffect.new()
	sprite.add_child(effect)
	for kind: String in KINDS:
		effect.speed_scale = 0
		effect.play(kind)
		effect._time = float(KINDS[kind]) / effect.KINDS[kind].fps
		await _shoot(kind)

	effect.play("frozen")
	await process_frame
	await process_frame
	sprite.frame = 5
	await _shoot("frozen-later")
	sprite.frame = 0
	effect.stop()
	await _shoot("given-back")

	var green := ShaderMaterial.new()
	green.shader = Shader.new()
	green.shader.code = "shader_type canvas_item; void fragment() { COLOR.rb = vec2(0.0); }"
	sprite.material = green
	sprite.flip_h = true
	await _shoot("own")
	effect.play("glow")
	await _shoot("own-glow")

	effect.speed_scale = 1
	effect.play("burn")
	await effect.finished
	await _shoot("burnt")
	effect.free()

	var flash := EmberglassSpriteEffect.spawn("hit_flash", sprite)
	await flash.finished
	await _shoot("flashed")
	facts.flash_freed = not is_instance_valid(flash)
	sprite.free()


func _built_effects() -> void:
	var boom := EmberglassEffect.spawn(load("res://boom.tres"), root, PLACE)
	boom.variant = 1
	boom.speed_scale = 0
	boom.play()
	boom._sprite.frame = 3
	await _shoot("boom")
	boom.speed_scale = 1
	await boom.finished
	await process_frame
	await process_frame
	facts.boom_freed = not is_instance_valid(boom)

	var jet := EmberglassEffect.spawn(load("res://jet.tres"), root, PLACE, 100)
	var played := [jet._sprite.animation]
	jet._sprite.animation_changed.connect(func() -> void: played.append(jet._sprite.animation))
	await jet._sprite.animation_looped
	await jet._sprite.frame_changed
	await jet._sprite.frame_changed
	var frame := jet._sprite.frame
	jet.angle = -80
	facts.turn_keeps_frame = frame > 0 and jet._sprite.frame == frame
	jet.stop()
	await jet.finished
	facts.jet = played


func _at_night() -> void:
	var world := Node2D.new()
	root.add_child(world)
	var ground := Sprite2D.new()
	ground.texture = load("res://camp.png")
	ground.centered = false
	world.add_child(ground)
	var lighting := EmberglassLighting.new()
	lighting.tables = load("res://night.tres")
	world.add_child(lighting)
	await _shoot("night")
	var camp := EmberglassEffect.spawn(load("res://fire.tres"), world, PLACE)
	camp.speed_scale = 0
	await _shoot("night-fire")
	var scene := PackedScene.new()
	scene.pack(camp)
	ResourceSaver.save(scene, "res://saved.tscn")
	camp.free()
	var knight := Sprite2D.new()
	knight.texture = load("res://knight.png")
	knight.hframes = 4
	knight.vframes = 2
	knight.position = PLACE
	world.add_child(knight)
	EmberglassSpriteEffect.spawn("burning", knight)
	await process_frame
	await _shoot("night-burning")
	world.free()
