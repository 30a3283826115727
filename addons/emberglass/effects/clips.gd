@tool
extends RefCounted
## The animations of a built effect, by their phase, direction and variant.

var has_phases := false
var variants := 1
## From the top left of a frame.
var pivot := Vector2.ZERO

var _frames: SpriteFrames
## The degrees of each direction. It is empty for an effect that has one.
var _directions: Array[int] = []
var _names := {}


func _init(frames: SpriteFrames) -> void:
	_frames = frames
	var pattern := RegEx.create_from_string(r"(?:^|_)(?:(start|loop|stop)(?:_|$))?(?:angle(\d+)(?:_|$))?(?:variant(\d+))?$")
	for clip in frames.get_animation_names():
		if frames.get_frame_count(clip) == 0:
			continue
		var parts := pattern.search(clip)
		var phase := parts.get_string(1) if parts else ""
		var degrees := parts.get_string(2) if parts else ""
		var variant := parts.get_string(3).to_int() if parts else 0
		if degrees and degrees.to_int() not in _directions:
			_directions.append(degrees.to_int())
		variants = maxi(variants, variant + 1)
		_names.get_or_add([phase, degrees.to_int() if degrees else -1, variant], clip)
		pivot = frames.get_frame_texture(clip, 0).get_size() / 2 - (frames.get_meta(&"offset", Vector2.ZERO) as Vector2)
	pivot = pivot.floor()
	has_phases = ["start", "loop", "stop"].all(
		func(phase: String) -> bool: return _names.keys().any(func(key: Array) -> bool: return key[0] == phase)
	)


func is_empty() -> bool:
	return _names.is_empty()


## A file that has only some of its animations gives another in place of one that it lacks.
func name_of(phase: String, angle: float, variant: int) -> StringName:
	return _names.get([phase, _nearest(angle), variant], _names.values()[0])


## The degrees by which the engine must turn it, for want of directions.
func turn_for(angle: float) -> float:
	return angle - _facing() if _directions.is_empty() and not is_nan(angle) else 0.0


## A frame's light: its place from the frame's top left, its radius and its strength.
func lamp_of(clip: StringName, frame: int) -> Vector4:
	var lamps: PackedFloat32Array = (_frames.get_meta(&"lamps", {}) as Dictionary).get(String(clip), PackedFloat32Array())
	var lamp := lamps.slice(frame * 4, frame * 4 + 4)
	return Vector4(lamp[0], lamp[1], lamp[2], lamp[3]) if lamp.size() == 4 else Vector4.ZERO


func _facing() -> float:
	return _frames.get_meta(&"facing", 0.0)


func _nearest(angle: float) -> int:
	var wanted := deg_to_rad(_facing() if is_nan(angle) else angle)
	var best := -1
	var least := INF
	for degrees in _directions:
		var gap := absf(angle_difference(wanted, deg_to_rad(degrees)))
		if gap < least:
			least = gap
			best = degrees
	return best
