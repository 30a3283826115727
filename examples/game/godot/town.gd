extends Node2D
## The game itself. ../world.ts is its twin for the web.

const Map := preload("map.gd")

## In seconds, and in pixels a second.
const DUSK_LASTS := 12.0
const SPELL_LASTS := 0.75
const PACE := 64.0

var _time := 0.0
var _opening := 0.0
var _spell_age := SPELL_LASTS
## Where in the window a finger or the mouse is held, if one is.
var _pointer := Vector2.INF

@onready var _map: Map = $Map
@onready var _hero: Sprite2D = $Hero
@onready var _door: Sprite2D = $Door
@onready var _spell: AnimatedSprite2D = $Spell


func _ready() -> void:
	for effect: AnimatedSprite2D in [$Hero/Flame, $Fire, $Spell]:
		effect.offset = effect.sprite_frames.get_meta("offset")


## Godot turns a touch into the mouse's events.
func _unhandled_input(event: InputEvent) -> void:
	if event.is_action_pressed("ui_accept"):
		cast()
	elif event is InputEventMouse:
		var mouse: InputEventMouse = event
		_pointer = mouse.position if mouse.button_mask & MOUSE_BUTTON_MASK_LEFT else Vector2.INF


func _process(seconds: float) -> void:
	_time += seconds
	_walk(seconds, _heading())
	$Hero/Flame.position.y = -15 if _hero.frame in [2, 4] else -14
	_opening = move_toward(_opening, float(_hero.position.distance_to(_door.position) < 40), 3 * seconds)
	_door.frame = roundi(_opening * 3)

	_spell_age += seconds
	_spell.visible = _spell_age < SPELL_LASTS
	_spell.frame = int(_spell_age / SPELL_LASTS * _spell.sprite_frames.get_frame_count("spell"))
	$Spell/Lamp.intensity = maxf(0, 1 - (_spell_age / SPELL_LASTS) ** 3)

	$Lighting.time_of_day = minf(1, _time / DUSK_LASTS)
	var window := get_viewport_rect().size
	$Hero/Camera.zoom = Vector2.ONE * ceilf(max(window.x / 560, window.y / 400, minf(window.x, window.y) / 240))


func cast() -> void:
	if _spell_age >= SPELL_LASTS:
		_spell_age = 0
		_spell.position = _hero.position + Vector2(0, -4)


func _heading() -> Vector2:
	var toward := _pointer - _hero.get_global_transform_with_canvas().origin
	if _pointer.is_finite() and toward.length() > 16:
		return toward
	return Vector2(_axis(KEY_RIGHT, KEY_D) - _axis(KEY_LEFT, KEY_A), _axis(KEY_DOWN, KEY_S) - _axis(KEY_UP, KEY_W))


func _axis(arrow: Key, letter: Key) -> float:
	return float(Input.is_physical_key_pressed(arrow) or Input.is_physical_key_pressed(letter))


func _walk(seconds: float, heading: Vector2) -> void:
	_hero.frame = 1 + int(_time * 8) % 4 if heading else 0
	var step := heading.normalized() * PACE * minf(seconds, 0.1)
	for part: Vector2 in [Vector2(step.x, 0), Vector2(0, step.y)]:
		if _has_room(_hero.position + part):
			_hero.position += part
	if heading.x:
		_hero.scale.x = signf(heading.x)


func _has_room(feet: Vector2) -> bool:
	var corners := [Vector2(-4, 0), Vector2(4, 0), Vector2(-4, -5), Vector2(4, -5)]
	return corners.all(func(corner: Vector2) -> bool: return _map.is_free(feet + corner))
