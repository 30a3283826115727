extends Node2D
## The game itself. ../world.ts is its twin for the web.

const Level := preload("level.gd")
const Slime := preload("slime.gd")

## In seconds, and in pixels a second.
const DAY_LASTS := 48.0
const PACE := 64.0
const SHOT_LASTS := 1.0
const SHOT_PACE := 120.0
const LAMPS_LIT_AFTER := 0.46

var _time := 0.0
## The way that the hero last went.
var _aim := Vector2.RIGHT
var _slimes: Array[Slime] = []
## Each fireball's way, and its age.
var _shots := {}
## Where in the window a finger or the mouse is held, if one is.
var _pointer := Vector2.INF

@onready var _level: Level = $Level
@onready var _hero: Sprite2D = $Hero
@onready var _breath: EmberglassEffect = $Hero/Breath
@onready var _camera: Camera2D = $Hero/Camera


func _ready() -> void:
	_enter_level()


## Godot turns a touch into the mouse's events.
func _unhandled_input(event: InputEvent) -> void:
	var key: Key = (event as InputEventKey).physical_keycode if event is InputEventKey and not event.is_echo() else KEY_NONE
	if event.is_action_pressed("ui_accept"):
		cast()
	elif key == KEY_L and event.is_pressed():
		swap_level()
	elif key == KEY_F and event.is_pressed():
		_breath.play()
	elif key == KEY_F:
		_breath.stop()
	elif event is InputEventMouse:
		var mouse: InputEventMouse = event
		_pointer = mouse.position if mouse.button_mask & MOUSE_BUTTON_MASK_LEFT else Vector2.INF


func _process(seconds: float) -> void:
	_time += seconds
	_walk(seconds, _heading())
	$Hero/Flame.position = Vector2(-6 if _hero.flip_h else 6, -15 if _hero.frame in [2, 4] else -14)
	_breath.angle = _degrees_of(_aim)
	for shot: EmberglassEffect in _shots.keys():
		_fly(shot, seconds)
	_pass_the_day()
	var window := get_viewport_rect().size
	_camera.zoom = Vector2.ONE * ceilf(max(window.x / 560, window.y / _level.size.y, minf(window.x, window.y) / 240))


func cast() -> void:
	var shot := EmberglassEffect.spawn(preload("res://built/fireball.tres"), self, _hero.position + Vector2(0, -8) + _aim * 8, _degrees_of(_aim))
	_shots[shot] = [_aim, 0.0]


func swap_level() -> void:
	_level.map = "shore" if _level.map == "town" else "town"
	_enter_level()


func _enter_level() -> void:
	_hero.position = _level.places_of("start")[0]
	_camera.limit_right = int(_level.size.x)
	_camera.limit_bottom = int(_level.size.y)
	_camera.position.y = -32 if _level.map == "shore" else -16
	_slimes.clear()
	for place: Vector2 in _level.places_of("slime"):
		_slimes.append(Slime.new())
		_slimes[-1].position = place
		_level.add_child(_slimes[-1])


## It begins at noon, and lingers by day and by night.
func _pass_the_day() -> void:
	var turn := _time / DAY_LASTS * TAU
	var lateness := minf(1, (1 - cos(turn)) * 0.4 / 0.65)
	var is_morning := sin(turn) < 0
	$Lighting.time_of_day = -lateness if is_morning else lateness
	# Seen from the side, shadows lie along the bank.
	$Sun.angle = NAN if _level.map == "town" else 270.0 if is_morning else 90.0
	$Sun.clouds = 0.12 if _level.map == "town" else 0.0
	for light in _level.night_lights:
		light.visible = lateness > LAMPS_LIT_AFTER


func _fly(shot: EmberglassEffect, seconds: float) -> void:
	shot.position += _shots[shot][0] * SHOT_PACE * seconds
	_shots[shot][1] += seconds
	var struck := _slimes.filter(func(slime: Slime) -> bool: return slime.can_be_hit_at(shot.position))
	if struck:
		struck[0].hit()
	if struck or _shots[shot][1] > SHOT_LASTS:
		EmberglassEffect.spawn(preload("res://built/explosion.tres"), self, shot.position).z_index = 1
		_shots.erase(shot)
		shot.queue_free()


func _degrees_of(way: Vector2) -> float:
	return rad_to_deg(Vector2.UP.angle_to(way))


func _heading() -> Vector2:
	var toward := _pointer - _hero.get_global_transform_with_canvas().origin
	if _pointer.is_finite() and toward.length() > 16:
		return toward
	return Vector2(_axis(KEY_RIGHT, KEY_D) - _axis(KEY_LEFT, KEY_A), _axis(KEY_DOWN, KEY_S) - _axis(KEY_UP, KEY_W))


func _axis(arrow: Key, letter: Key) -> float:
	return float(Input.is_physical_key_pressed(arrow) or Input.is_physical_key_pressed(letter))


func _walk(seconds: float, heading: Vector2) -> void:
	if heading:
		_aim = heading.normalized()
	var step := (Vector2(heading.x, 0) if _level.map == "shore" else heading).normalized() * PACE * minf(seconds, 0.1)
	_hero.frame = 1 + int(_time * 8) % 4 if step else 0
	for part: Vector2 in [Vector2(step.x, 0), Vector2(0, step.y)]:
		if _level.has_room(_hero.position + part):
			_hero.position += part
	if step.x:
		_hero.flip_h = step.x < 0
