@tool
class_name EmberglassEffect
extends "base.gd"
## Plays an effect that was built as a [code].tres[/code], such as [code]emberglass preset explosion -o boom.tres[/code].
##
## It stands on the effect's pivot, picks its direction and variant, and goes through its phases. Under an
## [EmberglassLighting], its flames stay bright and cast light.

const Clips := preload("clips.gd")

@export var effect: SpriteFrames:
	set(value):
		effect = value
		_clips = Clips.new(effect) if effect else null
		_sprite.sprite_frames = effect
		_shine.material = _shining_material()
		update_configuration_warnings()
		if is_playing() or (is_node_ready() and Engine.is_editor_hint()):
			play()
## Where it points: 0 is up, and 90 is right. An effect with directions shows the nearest, and any other is turned.
## With NAN, it points as it was drawn.
@export_range(-360, 360, 1, "degrees") var angle := NAN:
	set(value):
		angle = value
		_aim()
## Which of its variants plays. With -1, it is any.
@export_range(-1, 99, 1, "or_greater") var variant := -1
@export var autoplay := true

var _sprite := AnimatedSprite2D.new()
## The flames alone, drawn over the whole frame so that only they stay bright.
var _shine := Sprite2D.new()
var _clips: Clips
var _phase := ""
var _variant := 0
var _is_stopping := false


## Plays an effect at a place in [param parent], and frees it when it has finished.
static func spawn(frames: SpriteFrames, parent: Node, at := Vector2.ZERO, degrees := NAN) -> EmberglassEffect:
	var node := EmberglassEffect.new()
	node.effect = frames
	node.position = at
	node.angle = degrees
	node.free_when_finished = true
	parent.add_child(node)
	return node


func _init() -> void:
	super()
	_sprite.visible = false
	_sprite.centered = false
	_sprite.texture_filter = TEXTURE_FILTER_NEAREST
	_shine.centered = false
	_shine.add_to_group(&"emberglass_unlit")
	add_child(_sprite, false, INTERNAL_MODE_FRONT)
	_sprite.add_child(_shine)
	_sprite.add_child(_lamp)
	_sprite.frame_changed.connect(_show_light)
	_sprite.animation_finished.connect(_go_on)
	_sprite.animation_looped.connect(_go_on)


func _ready() -> void:
	if (autoplay or Engine.is_editor_hint()) and effect and not is_playing():
		play()


func _process(_delta: float) -> void:
	_sprite.speed_scale = speed_scale


func _get_configuration_warnings() -> PackedStringArray:
	return [] if effect else ["Set Effect to a file such as the one that `emberglass preset torch -o torch.tres` writes."]


func is_playing() -> bool:
	return _sprite.visible


## Starts it from its beginning.
func play() -> void:
	if not _clips or _clips.is_empty():
		_sprite.visible = false
		if not Engine.is_editor_hint():
			push_error("%s has no effect to play." % name)
		return
	_variant = (variant if variant >= 0 else randi()) % _clips.variants
	_is_stopping = false
	_sprite.visible = true
	_enter("start" if _clips.has_phases else "")


## Ends it. An effect with phases plays on to its "stop", and through it.
func stop() -> void:
	_is_stopping = true
	if is_playing() and not _clips.has_phases:
		_finish()


func _enter(phase: String) -> void:
	_phase = phase
	_sprite.stop()
	_sprite.speed_scale = speed_scale
	_sprite.play(_clips.name_of(phase, angle, _variant))
	_aim()


## Turning keeps the frame, so that a jet does not start again.
func _aim() -> void:
	if not is_playing():
		return
	var clip := _clips.name_of(_phase, angle, _variant)
	if clip != _sprite.animation:
		var frame := _sprite.frame
		var progress := _sprite.frame_progress
		_sprite.play(clip)
		_sprite.set_frame_and_progress(frame, progress)
	_sprite.rotation_degrees = _clips.turn_for(angle)
	_sprite.offset = -_clips.pivot
	_shine.offset = _sprite.offset
	_show_light()


## Phases join only at their ends.
func _go_on() -> void:
	if _phase == "start" or (_phase == "loop" and _is_stopping):
		_enter("stop" if _is_stopping else "loop")
	elif not effect.get_animation_loop(_sprite.animation):
		_finish()


func _finish() -> void:
	if Engine.is_editor_hint():
		play()
		return
	_sprite.stop()
	_sprite.visible = false
	finished.emit()
	if free_when_finished and not is_playing():
		queue_free()


func _show_light() -> void:
	if not is_playing() or not effect or not effect.has_animation(_sprite.animation):
		return
	_shine.texture = effect.get_frame_texture(_sprite.animation, _sprite.frame) if _shine.material else null
	var lamp := _clips.lamp_of(_sprite.animation, _sprite.frame)
	_lamp.visible = lamp.w * light > 0
	_lamp.position = Vector2(lamp.x, lamp.y) - _clips.pivot
	_lamp.radius = lamp.z
	_lamp.intensity = minf(4, lamp.w * light)
	_lamp.color = effect.get_meta(&"light_color", Color.WHITE)


func _shining_material() -> ShaderMaterial:
	var colors: PackedColorArray = effect.get_meta(&"shining", PackedColorArray()) if effect else PackedColorArray()
	if colors.is_empty():
		return null
	var only := ShaderMaterial.new()
	only.shader = preload("shining.gdshader")
	only.set_shader_parameter(&"colors", PackedVector3Array(Array(colors).map(_channels)))
	only.set_shader_parameter(&"count", colors.size())
	return only


static func _channels(color: Color) -> Vector3:
	return Vector3(color.r, color.g, color.b)
