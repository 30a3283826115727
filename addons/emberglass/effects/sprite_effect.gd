@tool
class_name EmberglassSpriteEffect
extends "base.gd"
## Flashes, freezes or burns the [Sprite2D] or [AnimatedSprite2D] that it is under. Nothing needs to be built for it.
##
## It draws in the sprite's place while it plays, from what the sprite's own material draws. A sprite that has burnt
## away stays gone, until [method stop] or [method play].

const Pose := preload("pose.gd")
const Roots := preload("roots.gd")

const FIRE := "d9381e f7771e ffb938 ffe680 fffbe0"
## Each kind's frames a second, its frames if it plays once, and its colors. They are those of the presets.
const KINDS := {
	"hit_flash": {"fps": 20, "frames": 7, "colors": "500820 d02038 ff7060"},
	"ghost": {"fps": 10, "colors": "203870 4078c0 80c4f0 d0f4ff"},
	"frozen": {"fps": 10, "colors": "1c3478 3870c8 68b8f0 c8f0ff"},
	"glow": {"fps": 8, "colors": "ffd878"},
	"burning": {"fps": 16, "colors": FIRE},
	"burn": {"fps": 25, "frames": 30, "colors": FIRE},
}
const MOST_COLORS := 8
## In seconds. The editor rests this long before it shows a one-shot again.
const REST := 0.6

## The effects that each sprite has on it, by its id. The last one draws the sprite itself.
static var _on_sprite := {}

@export_enum("hit_flash", "ghost", "frozen", "glow", "burning", "burn") var kind := "hit_flash":
	set(value):
		if not KINDS.has(value):
			push_error('There is no kind "%s". The kinds are %s.' % [value, ", ".join(KINDS.keys())])
			return
		kind = value
		_time = 0
## Up to eight of your own, from the darkest to the brightest.
@export var colors := PackedColorArray()
@export var autoplay := false
## Shows it in the editor.
@export var preview := true

var _pose := Pose.new()
## What the night darkens, and what it does not.
var _body := Polygon2D.new()
var _shine := Polygon2D.new()
## The sprite, while this draws in its place.
var _sprite: Node2D
var _time := 0.0
var _is_playing := false
var _seed := randi() % 1000


## Plays an effect on a sprite, and frees it when it has finished. One that has burnt its sprite away hides that.
static func spawn(its_kind: String, sprite: Node2D) -> EmberglassSpriteEffect:
	var node := EmberglassSpriteEffect.new()
	node.kind = its_kind
	node.autoplay = true
	node.free_when_finished = true
	sprite.add_child(node)
	return node


func _init() -> void:
	super()
	# By then the sprite has its frame.
	process_priority = 1000
	show_behind_parent = true
	add_child(_pose, false, INTERNAL_MODE_FRONT)
	for part: Polygon2D in [_body, _shine]:
		var look := ShaderMaterial.new()
		look.shader = preload("sprite.gdshader")
		look.set_shader_parameter(&"is_shine", part == _shine)
		part.material = look
		part.visible = false
		add_child(part, false, INTERNAL_MODE_FRONT)
	_shine.add_to_group(&"emberglass_unlit")
	_shine.add_child(_lamp)


func _ready() -> void:
	if autoplay and not Engine.is_editor_hint():
		play()


func _exit_tree() -> void:
	_let_go()


func _get_configuration_warnings() -> PackedStringArray:
	return [] if _is_on_sprite() else ["Put it under a Sprite2D or an AnimatedSprite2D."]


func _process(delta: float) -> void:
	if Engine.is_editor_hint():
		_is_playing = preview and _is_on_sprite()
		if _frame() > KINDS[kind].get("frames", INF) + REST * KINDS[kind].fps:
			_time = 0
		if not _is_playing:
			_let_go()
	if _is_playing and not _sprite:
		_take_over()
	if not _sprite:
		return
	_show()
	if _is_playing and not Engine.is_editor_hint() and _frame() >= KINDS[kind].get("frames", INF):
		_finish(kind == "burn")
	_time += delta * speed_scale


func is_playing() -> bool:
	return _is_playing


## Starts it from its beginning, as another kind if one is given.
func play(its_kind := kind) -> void:
	if not _is_on_sprite():
		push_error("%s must be under a Sprite2D or an AnimatedSprite2D." % name)
		return
	kind = its_kind
	_let_go()
	_is_playing = kind == its_kind


## Ends it, and gives the sprite back.
func stop() -> void:
	if _is_playing:
		_finish(false)
	else:
		_let_go()


func _is_on_sprite() -> bool:
	return get_parent() is Sprite2D or get_parent() is AnimatedSprite2D


func _frame() -> int:
	return floori(_time * KINDS[kind].fps + 0.001)


func _finish(is_gone: bool) -> void:
	_is_playing = false
	if not is_gone:
		_let_go()
	elif free_when_finished:
		_sprite.hide()
	finished.emit()
	if free_when_finished and not _is_playing:
		queue_free()


func _take_over() -> void:
	_sprite = get_parent()
	_pose.follow(_sprite)
	(_on_sprite.get_or_add(_sprite.get_instance_id(), []) as Array).append(self)


func _let_go() -> void:
	_body.visible = false
	_shine.visible = false
	if not _sprite:
		return
	var others: Array = _on_sprite[_sprite.get_instance_id()]
	others.erase(self)
	if others.is_empty():
		_on_sprite.erase(_sprite.get_instance_id())
		RenderingServer.canvas_item_set_self_modulate(_sprite.get_canvas_item(), _sprite.self_modulate)
	_sprite = null


func _show() -> void:
	var all: Array = _on_sprite[_sprite.get_instance_id()]
	var frozen := all.filter(func(other: EmberglassSpriteEffect) -> bool: return other.kind == "frozen")
	var burnt := all.filter(func(other: EmberglassSpriteEffect) -> bool: return other.kind == "burn")
	if frozen.is_empty() or not _pose.figure:
		_pose.follow(_sprite)
	_pose.draw_like(_sprite)
	# Its own property stays as the game set it.
	RenderingServer.canvas_item_set_self_modulate(_sprite.get_canvas_item(), Color.TRANSPARENT)
	var is_shown := _pose.figure != null and _pose.figure.box.has_area() and (burnt.is_empty() or self in burnt)
	_body.visible = is_shown
	_shine.visible = is_shown
	if is_shown:
		_dress(self == (burnt if burnt else all).back())


func _dress(draws_sprite: bool) -> void:
	var figure := _pose.figure
	var box := Rect2(figure.box)
	var ramp := colors.slice(0, MOST_COLORS)
	if ramp.is_empty():
		for hex in (KINDS[kind].colors as String).split(" "):
			ramp.append(Color(hex))
	var roots := Roots.over(figure) if kind == "burning" else Roots.under(figure) if kind == "burn" else PackedVector4Array()
	var beside := 12 + box.size.y * 0.4
	var area := box.grow_individual(beside, 16 + box.size.y, beside, beside)
	var values := {
		"pose": _pose.get_texture(),
		"kind": KINDS.keys().find(kind),
		"frame": _frame(),
		"seed": _seed,
		"box": Vector4(box.position.x, box.position.y, box.size.x, box.size.y),
		"draws_sprite": draws_sprite,
		"ramp": PackedVector3Array(Array(ramp).map(func(color: Color) -> Vector3: return Vector3(color.r, color.g, color.b))),
		"shades": ramp.size(),
		"thresholds": figure.thresholds(ramp.size()),
		"roots": roots,
		"root_count": roots.size(),
	}
	for part: Polygon2D in [_body, _shine]:
		part.scale = _pose.flip
		part.position = _pose.rect.get_center() - _pose.rect.size * _pose.flip / 2
		part.polygon = [area.position, Vector2(area.end.x, area.position.y), area.end, Vector2(area.position.x, area.end.y)]
		for key: String in values:
			(part.material as ShaderMaterial).set_shader_parameter(key, values[key])
	_cast(box, ramp[mini(ramp.size() >> 1, ramp.size() - 1)])


func _cast(box: Rect2, color: Color) -> void:
	var strength: float = {"glow": 0.6, "burning": 1.0, "burn": sin(PI * minf(1, _frame() / 29.0))}.get(kind, 0.0)
	_lamp.visible = strength * light > 0.01
	_lamp.position = Vector2(box.get_center().x, box.end.y - box.size.y * 0.3)
	_lamp.radius = 16 + box.size.y * 1.5
	_lamp.intensity = strength * light
	_lamp.flicker = 0.0 if kind == "glow" else 0.5
	_lamp.color = color.lerp(Color.WHITE, 0.35)
