@tool
extends RefCounted
## Turns the lamps that reach a view into the whole numbers that the shaders work with, as the library does.

const Kit := preload("kit.gd")
const Lamp := preload("placed_lamp.gd")
const Stage := preload("stage.gd")

const RAYS_ACROSS := 512
## The texels of one lamp, with four numbers in each.
const PARTS := 7

var count := 0
## The rows that their rays take.
var ray_rows := 0
## The view, and all that its shadows can come from.
var reach: Rect2i
var texture := ImageTexture.new()

var _numbers := PackedFloat32Array()
var _tables: EmberglassTables
var _rules: Dictionary
var _view: Rect2i
var _time := 0.0
var _tallest := 0
## For each color that a lamp has had, the nearest of the tables' colors and its highest level.
var _known := {}


func _init(kit: Kit) -> void:
	_tables = kit.tables
	_rules = kit.numbers


## `tallest` is the height of the tallest thing that stands.
func begin(view: Rect2i, time: float, tallest: int) -> void:
	count = 0
	ray_rows = 0
	reach = view
	_view = view
	_time = time
	_tallest = tallest


func add(lamp: Lamp) -> void:
	var center := Vector2i((lamp.place.origin + Vector2(0.5, 0.5)).floor())
	if lamp.intensity <= 0 or not _view.grow(int(lamp.radius * 2) + 2).has_point(center):
		return
	var edge: int = _rules.POOL_EDGE
	var radius := mini(edge, _flickered(lamp))
	var tallness := 1 - clampf(lamp.squash, 0, 1)
	var half := Vector2i(radius, _round(radius * tallness))
	# Godot draws a row if its middle is above the foot.
	var foot := ceili(lamp.foot - 0.5)
	var lift := clampi(foot - center.y, 0, 255) if lamp.carrier_depth else 0
	var furthest := ceili(half.length()) + 1
	var up := clampi(half.y - lift + _tallest, half.y, furthest)
	var down := clampi(half.y + lift, half.y, furthest)
	if radius <= 0 or not _view.intersects(Rect2i(center.x - radius, center.y - up, 2 * radius + 1, up + down + 1)):
		return
	var fan: int = _rules.LEAST_FAN
	while fan * 2 < radius * 5 and fan < _rules.WIDEST_FAN:
		fan *= 2
	@warning_ignore("integer_division")
	var rows := 4 * fan / RAYS_ACROSS
	if ray_rows + rows > Stage.LARGEST:
		return
	var color := _color_of(lamp.color)
	var band := radius * _tables.band_width
	var slope: float = _rules.SLOPE
	var has_seam: bool = _tables.dither and band >= _rules.NARROWEST_SEAMED_BAND
	var seam := _round(slope * clampf(band * _rules.SEAM, _rules.NARROWEST_SEAM, _rules.WIDEST_SEAM) / radius) if has_seam else 0
	var fray := _round(slope * minf(_rules.FRAY, float(_rules.WIDEST_FRAY) / radius) / 16)
	var waver := _waver_of(lamp) if lamp.flicker > 0 else Vector2i.ZERO
	var streak := _round(1 / maxf(tallness, 1.0 / _rules.MOST_STREAK))
	var gain := _round(2 * color.y * minf(lamp.intensity, 64))

	if _numbers.size() < (count + 1) * PARTS * 4:
		_numbers.resize(nearest_po2(count + 1) * PARTS * 4)
	_put(0, center.x, center.y, half.x, half.y)
	_put(1, int(edge * 256 / (half.x + 0.5)), int(edge * 256 / (half.y + 0.5)), gain, color.y)
	_put(2, seam, fray, waver.x, waver.y)
	_put(4, roundi(log(fan) / log(2)), ray_rows, color.x, streak)
	_put_cone(lamp, up, down)
	# A house still stops its own lamps.
	if lamp.carrier_depth and lamp.carrier_depth < _rules.BLOCK_DEPTH:
		var span: int = 255 * 257 if lamp.is_in_outline else mini(lamp.carrier_width, 255) + 256 * _rules.BLOCK_DEPTH
		_put(6, lift, span, foot - center.y, lamp.carrier_depth * (1 if lamp.foot == roundf(lamp.foot) else -1))
	else:
		_put(6, lift, 0, 0, 0)
	count += 1
	ray_rows += rows
	var origin := Rect2i(center.x, center.y + lift, 1, 1).grow(mini(radius, _rules.DEEPEST))
	reach = reach.merge(origin).expand(Vector2i(center.x, mini(center.y + lift + half.y + 1, _view.end.y + _tallest)))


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


func _put_cone(lamp: Lamp, up: int, down: int) -> void:
	if lamp.cone >= 360:
		_put(5, 0, 0, up, down)
		return
	var unit: int = _rules.UNIT
	var half := deg_to_rad(maxf(0, lamp.cone) / 2)
	var way := deg_to_rad(lamp.angle) * signf(lamp.place.determinant()) + Vector2.DOWN.angle_to(lamp.place.y)
	_put(3, _round(cos(way - half) * unit), _round(sin(way - half) * unit), _round(-cos(way + half) * unit), _round(-sin(way + half) * unit))
	_put(5, 2 if lamp.cone > 180 else 1, _round(minf(half * _rules.CONE_BLUR, _rules.WIDEST_BLUR) * unit), up, down)


func _color_of(color: Color) -> Vector2i:
	if color not in _known:
		if _known.size() > 256:
			_known.clear()
		_known[color] = Vector2i(_tables.nearest_to(color).x, _round(_rules.FULL_LIGHT * clampi(maxi(color.r8, maxi(color.g8, color.b8)), 0, 255) / 255.0))
	return _known[color]


func _waver_of(lamp: Lamp) -> Vector2i:
	var steps: int = _rules.WAVER_X.size()
	var step := posmod(floori(_time * _rules.WAVERS_A_SECOND * steps) + lamp.flicker_seed, steps)
	return Vector2i(_rules.WAVER_X[step], _rules.WAVER_Y[step])


func _flickered(lamp: Lamp) -> int:
	if lamp.flicker == 0:
		return _round(lamp.radius)
	var place: float = _time * _rules.FLICKERS_A_SECOND + (lamp.flicker_seed & 15) / 16.0
	var knot := floori(place)
	var share := place - knot
	var noise := (_hash(lamp.flicker_seed, knot) * (1 - share) + _hash(lamp.flicker_seed, knot + 1) * share) / (1 << 24)
	return _round(lamp.radius * (1 + _rules.WIDEST_FLICKER * lamp.flicker * (2 * noise - 1)))


## 24 bits of a 32-bit hash.
static func _hash(own_seed: int, knot: int) -> int:
	var bits := ((own_seed * 0x9e3779b1) ^ ((knot + 1) * 0x85ebca6b) ^ 0xc2b2ae35) & 0xffffffff
	bits = ((bits ^ (bits >> 15)) * 0x2c1b3c6d) & 0xffffffff
	bits = ((bits ^ (bits >> 13)) * 0x297a2d39) & 0xffffffff
	return (bits ^ (bits >> 16)) >> 8


## A half goes up on both sides of 0, so that light is the same all over the world.
static func _round(value: float) -> int:
	return floori(value + 0.5)
