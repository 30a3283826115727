extends Sprite2D
## It hops to and fro. One hit makes it flash, the next freezes it, and the third burns it away for a while.

const PACE := 12.0
const AWAY_FOR := 4.0
const HITS: Array[String] = ["hit_flash", "frozen", "burn"]

var hits := 0

var _home: float
var _time := 0.0
var _effect := EmberglassSpriteEffect.new()


func _ready() -> void:
	texture = preload("res://art/slime.png")
	hframes = 6
	offset.y = -12
	flip_h = true
	_home = position.x
	add_child(_effect)


func _process(seconds: float) -> void:
	if hits >= 2:
		return
	_time += seconds
	frame = int(_time * 8 + _home) % 6
	if frame >= 2:
		position.x += (-1 if flip_h else 1) * PACE * seconds
	if absf(position.x - _home) > 20:
		flip_h = position.x > _home


func can_be_hit_at(point: Vector2) -> bool:
	return hits < HITS.size() and point.distance_to(position + Vector2(0, -6)) < 12


func hit() -> void:
	_effect.play(HITS[hits])
	hits += 1
	if hits == HITS.size():
		_effect.finished.connect(func() -> void: create_tween().tween_callback(_come_back).set_delay(AWAY_FOR), CONNECT_ONE_SHOT)


func _come_back() -> void:
	_effect.stop()
	hits = 0
