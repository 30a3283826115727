@tool
extends RefCounted
## Turns the lamps that reach a view into the whole numbers that the shaders work with, as the library does.

const Stage := preload("stage.gd")

const EDGE := 16384
const UNIT := 4096
const FULL := 240
const RAYS_ACROSS := 512
## The logs of the fewest and the most rays in a quadrant.
const LEAST_FAN := 7
const WIDEST_FAN := 12
## The checker between two bands: its share of a band, its limits in pixels, and the narrowest band that has one.
const SEAM := 0.15
const NARROWEST_SEAM := 1.5
const WIDEST_SEAM := 3.0
const NARROWEST_SEAMED_BAND := 6.0
const FRAY := 0.08
const WIDEST_FRAY := 10.0
const SLOPE := 1.5 * EDGE
const MOST_STREAK := 4
const CONE_BLUR := 0.45
const WIDEST_BLUR := 0.2
const WAVER: Array[Vector2i] = [
	Vector2i(3, 0), Vector2i(2, 1), Vector2i(0, 1), Vector2i(-2, 1),
	Vector2i(-3, 0), Vector2i(-2, -1), Vector2i(0, -1), Vector2i(2, -1),
]
const WAVERS_A_SECOND := 1.5
const FLICKERS_A_SECOND := 7.0
const WIDEST_FLICKER := 0.12
## The texels of one lamp, with four numbers in each.
const PARTS := 6
## A lamp looks at most this far for a way out of a wall.
const DEEPEST := 256

var count := 0
## The rows that their rays take.
var ray_rows := 0
## The view, and all that its shadows can come from.
var reach: Rect2i
var texture := ImageTexture.new()

var _numbers := PackedFloat32Array()
var _tables: EmberglassTables
var _view: Rect2i
var _time := 0.0
## For each color that a lamp has had, the nearest of the tables' colors and its highest level.
var _known := {}


func _init(tables: EmberglassTables) -> void:
	_tables = tables


func begin(view: Rect2i, time: float) -> void:
	count = 0
	ray_rows = 0
	reach = view
	_view = view
	_time = time


## `place` takes the lamp to the world.
func add(lamp: EmberglassLamp, place: Transform2D) -> void:
	var center := Vector2i(_round(place.origin.x), _round(place.origin.y))
	if lamp.intensity <= 0 or not _view.grow(int(lamp.radius * 2) + 2).has_point(center):
		return
	var own_seed := lamp.flicker_seed if lamp.flicker_seed >= 0 else hash(lamp.get_instance_id()) & 0xffffff
	var radius := mini(EDGE, _flickered(lamp, own_seed))
	var tallness := 1 - clampf(lamp.squash, 0, 1)
	var half := Vector2i(radius, _round(radius * tallness))
	if radius <= 0 or not _view.intersects(Rect2i(center - half, half * 2 + Vector2i.ONE)):
		return
	var fan := LEAST_FAN
	while (2 << fan) < radius * 5 and fan < WIDEST_FAN:
		fan += 1
	@warning_ignore("integer_division")
	var rows := (4 << fan) / RAYS_ACROSS
	if ray_rows + rows > Stage.LARGEST:
		return
	var color := _color_of(lamp.color)
	var band := radius * _tables.band_width
	var has_seam := _tables.dither and band >= NARROWEST_SEAMED_BAND
	var seam := _round(SLOPE * clampf(band * SEAM, NARROWEST_SEAM, WIDEST_SEAM) / radius) if has_seam else 0
	var waver := WAVER[(floori(_time * WAVERS_A_SECOND * WAVER.size()) + own_seed) & 7] if lamp.flicker > 0 else Vector2i.ZERO
	var streak := _round(1 / maxf(tallness, 1.0 / MOST_STREAK))
	var gain := _round(2 * color.y * minf(lamp.intensity, 64))

	if _numbers.size() < (count + 1) * PARTS * 4:
		_numbers.resize(nearest_po2(count + 1) * PARTS * 4)
	_put(0, center.x, center.y, half.x, half.y)
	_put(1, int(EDGE * 256 / (half.x + 0.5)), int(EDGE * 256 / (half.y + 0.5)), gain, color.y)
	_put(2, seam, _round(SLOPE * minf(FRAY, WIDEST_FRAY / radius) / 16), waver.x, waver.y)
	_put(4, fan, ray_rows, color.x, streak)
	_put_cone(lamp, place)
	count += 1
	ray_rows += rows
	reach = reach.merge(Rect2i(center, Vector2i.ONE).grow(mini(radius, DEEPEST)))


## Gives the numbers to the GPU, with places that count from `corner`.
func upload(corner: Vector2i) -> void:
	if count == 0:
		return
	for lamp in count:
		_numbers[lamp * PARTS * 4] -= corner.x
		_numbers[lamp * PARTS * 4 + 1] -= corner.y
	@warning_ignore("integer_division")
	var image := Image.create_from_data(PARTS, _numbers.size() / (PARTS * 4), false, Image.FORMAT_RGBAF, _numbers.to_byte_array())
	if texture.get_height() == image.get_height():
		texture.update(image)
	else:
		texture.set_image(image)


func _put(part: int, first: int, second: int, third: int, fourth: int) -> void:
	var at := (count * PARTS + part) * 4
	_numbers[at] = first
	_numbers[at + 1] = second
	_numbers[at + 2] = third
	_numbers[at + 3] = fourth


func _put_cone(lamp: EmberglassLamp, place: Transform2D) -> void:
	var half := deg_to_rad(maxf(0, lamp.cone) / 2)
	var kind := 0 if lamp.cone >= 360 else 2 if lamp.cone > 180 else 1
	_put(5, kind, _round(minf(half * CONE_BLUR, WIDEST_BLUR) * UNIT), 0, 0)
	if kind == 0:
		return
	var way := deg_to_rad(lamp.angle) * signf(place.determinant()) + Vector2.DOWN.angle_to(place.y)
	_put(3, _round(cos(way - half) * UNIT), _round(sin(way - half) * UNIT), _round(-cos(way + half) * UNIT), _round(-sin(way + half) * UNIT))


func _color_of(color: Color) -> Vector2i:
	if color not in _known:
		if _known.size() > 256:
			_known.clear()
		var bytes := Vector3(color.r8, color.g8, color.b8)
		var peak := bytes[bytes.max_axis_index()]
		var tint := (bytes * 255 / peak).round() if peak > 0 else Vector3.ONE * 255
		var gaps: Array[float] = []
		for other in _tables.colors:
			gaps.append((tint - Vector3(other.r8, other.g8, other.b8)).abs().dot(Vector3.ONE))
		_known[color] = Vector2i(gaps.find(gaps.min()), _round(FULL * peak / 255))
	return _known[color]


func _flickered(lamp: EmberglassLamp, own_seed: int) -> int:
	if lamp.flicker == 0:
		return _round(lamp.radius)
	var place := _time * FLICKERS_A_SECOND + (own_seed & 15) / 16.0
	var knot := floori(place)
	var share := place - knot
	var noise := (_hash(own_seed, knot) * (1 - share) + _hash(own_seed, knot + 1) * share) / (1 << 24)
	return _round(lamp.radius * (1 + WIDEST_FLICKER * lamp.flicker * (2 * noise - 1)))


## 24 bits of a 32-bit hash.
static func _hash(own_seed: int, knot: int) -> int:
	var bits := ((own_seed * 0x9e3779b1) ^ ((knot + 1) * 0x85ebca6b) ^ 0xc2b2ae35) & 0xffffffff
	bits = ((bits ^ (bits >> 15)) * 0x2c1b3c6d) & 0xffffffff
	bits = ((bits ^ (bits >> 13)) * 0x297a2d39) & 0xffffffff
	return (bits ^ (bits >> 16)) >> 8


## A half goes up on both sides of 0, so that light is the same all over the world.
static func _round(value: float) -> int:
	return floori(value + 0.5)
