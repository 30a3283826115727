@tool
extends RefCounted
## Water, fog, haze and shafts in one view. It works out the numbers of src/live/air/ for shaders/air.gdshaderinc.

const Area := preload("area.gd")
const Field := preload("../light/field.gd")
const Frame := preload("../light/frame.gd")
const Mark := preload("../marks/mark.gd")
const Stage := preload("../light/stage.gd")
const Tiles := preload("tiles.gd")

enum { BANKS, PATCHES, HAZE, SHAFTS }
## The shaders have room for this many in one view.
const MOST_IN_VIEW := 32

var stage: Stage
## Whether anything was drawn in this frame.
var shows := false

var _frame: Frame
var _tiles: Tiles
## Four numbers for each tint, and for each effect its area and two sets of others.
var _tints := PackedInt32Array()
var _areas := PackedInt32Array()
var _firsts := PackedInt32Array()
var _seconds := PackedInt32Array()


## It is drawn before the viewport `next`.
func _init(frame: Frame, next: RID) -> void:
	stage = Stage.new(next)
	_frame = frame
	_tiles = Tiles.new(frame.kit.tables)


func draw(field: Field) -> void:
	var marks := _frame.marks
	var numbers := _frame.kit.numbers
	shows = false
	var has_water: bool = not marks.of_kind[Mark.Kind.WATER].is_empty()
	if not _frame.kit.tables.air or not (has_water or _frame.air):
		return
	_tints = [0, 0, 0, mini(255, roundi(_frame.water_opacity * 256))]
	_add_tints(Color.WHITE, 1, numbers.GLINT_SHARES)
	_areas = []
	_firsts = []
	_seconds = []
	for effect: Area in _frame.air:
		_add(effect, field.view)
	shows = has_water or not _areas.is_empty()
	if not shows:
		return
	var switches := PackedStringArray(["HAS_PLANE"] if "HAS_PLANE" in field.switches else [])
	if has_water:
		var has_sky: bool = marks.has_sky() or not marks.of_kind[Mark.Kind.FAR].is_empty()
		var is_from_side: bool = has_sky if _frame.water_from == 0 else _frame.water_from == 2
		switches.append("WATER_FROM_SIDE" if is_from_side else "WATER_FROM_ABOVE")
		stage.give(&"glints", _tiles.at("glints", _frame.time))
		stage.give(&"ripple", roundi(clampf(_frame.water_ripple, 0, 16) * 16))
	field.share_plane(stage.material)
	stage.give(&"corner", field.view.position)
	stage.give(&"waves", _frame.kit.tables.air.waves)
	stage.give(&"turn", int(_frame.time * numbers.TURN_SPEED) & 255)
	stage.give(&"count", _areas.size() >> 2)
	stage.give(&"areas", _areas)
	stage.give(&"firsts", _firsts)
	stage.give(&"seconds", _seconds)
	stage.run(_frame.kit.shader("shaders/air", switches), field.view.size)


## Gives the lookup its uniforms. `to_uv` takes a step in the art's pixels to one on the screen's texture.
func share(material: RID, to_uv: Transform2D) -> void:
	RenderingServer.material_set_param(material, &"air", stage.texture)
	RenderingServer.material_set_param(material, &"tints", _tints)
	RenderingServer.material_set_param(material, &"to_uv", Vector4(to_uv.x.x, to_uv.x.y, to_uv.y.x, to_uv.y.y))


func _add(effect: Area, view: Rect2i) -> void:
	var to_art := _frame.to_art * effect.global_transform
	var whole := (to_art * effect.area.abs()).abs()
	var scale := absf(to_art.get_scale().y)
	var height: float = 0.0 if effect is EmberglassShafts else effect.height * scale
	var rows := roundi(minf(whole.size.y, height) if height > 0 else whole.size.y)
	var area := Rect2i(roundi(whole.position.x), roundi(whole.end.y) - rows, roundi(whole.size.x), rows)
	if not area.has_area() or not area.intersects(view) or _areas.size() == MOST_IN_VIEW * 4:
		return
	_areas.append_array([area.position.x, area.position.y, area.size.x, area.size.y])
	if effect is EmberglassFog:
		_add_fog(effect, area)
	elif effect is EmberglassHaze:
		_add_haze(effect)
	else:
		_add_shafts(effect, area, scale)


func _add_fog(fog: EmberglassFog, area: Rect2i) -> void:
	var numbers := _frame.kit.numbers
	var is_banks: bool = fog.height > 0 or area.size.y <= numbers.TALLEST_BANKS
	var tile := "banks" if is_banks else "patches"
	var step := ceili(_frame.kit.tables.air.banks.height * 256.0 / area.size.y) if is_banks else 256
	var scroll := -floori(_frame.time * fog.wind * numbers.FOG_DRIFT) & 0x1ffff
	stage.give(tile, _tiles.at(tile, _frame.time))
	# In a locked palette it is a pattern of its own color, with this many dots in 16 where it is thinnest.
	var dots: int = [0, 1, 2, 4][numbers.DOTS_FROM.bsearch(roundi(fog.opacity * 256), false)]
	dots = dots if _frame.kit.tables.air.is_locked and _frame.kit.tables.dither else 0
	var first := _add_tints(fog.color, 4.0 if dots else fog.opacity, numbers.THICKNESS)
	_firsts.append_array([BANKS if is_banks else PATCHES, first, step, scroll])
	_seconds.append_array([dots, 0, 0, 0])


func _add_haze(haze: EmberglassHaze) -> void:
	var risen := floori(_frame.time * _frame.kit.numbers.TURN_SPEED * haze.speed) & 255
	_firsts.append_array([HAZE, roundi(clampf(haze.strength, 0, 16) * 16), maxi(2, roundi(haze.wavelength)), risen])
	_seconds.append_array([0, 0, 0, 0])


func _add_shafts(shafts: EmberglassShafts, area: Rect2i, scale: float) -> void:
	var way := Vector2.UP.rotated(deg_to_rad(shafts.angle))
	var is_steep := absf(way.y) >= absf(way.x) - 0.000001
	var forward := way.y if is_steep else way.x
	var slope := roundi((way.x if is_steep else way.y) / absf(forward) * 256)
	var lines := area.size.y if is_steep else area.size.x
	var breadth := area.size.x if is_steep else area.size.y
	var length := maxi(1, roundi(shafts.length * scale * absf(forward) if shafts.length > 0 else lines * 1.1))
	var lost := mini(breadth >> 1, (mini(length, lines) * absi(slope)) >> 8)
	stage.give(&"beams", _tiles.at("beams", _frame.time))
	_firsts.append_array([SHAFTS, _add_tints(shafts.color, shafts.opacity, _frame.kit.numbers.STRENGTHS), slope, length])
	_seconds.append_array([int(is_steep), int(forward > 0), lost, int(_frame.kit.tables.air.is_locked)])


## Adds a tint for each level from 1, and gives the number before the first.
func _add_tints(color: Color, opacity: float, shares: Array) -> int:
	var before := (_tints.size() >> 2) - 1
	for share: float in shares:
		_tints.append_array([color.r8, color.g8, color.b8, clampi(roundi(roundi(opacity * 256) * share), 0, 255)])
	return before
