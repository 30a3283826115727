@tool
extends RefCounted
## The light on a rectangle of the world: for each of the art's pixels, what it is and its row of the table of shades.

const Beams := preload("beams.gd")
const Frame := preload("frame.gd")
const Mark := preload("../marks/mark.gd")
const Stage := preload("stage.gd")

## The masks grow in such steps, so that a camera does not make new textures in every frame.
const MASK_STEP := 32
## Walls and glows count from this far beyond the view and its lamps.
const MARGIN := 8
## Until its lamps are known, they are taken to reach this far beyond the view.
const FIRST_GUESS := 256

## The pixels that it lights, and all that it last needed to know of.
var view: Rect2i
var needed: Rect2i
var rows: Stage
var plane: Stage
## What its shaders were compiled with.
var switches := PackedStringArray()

var _levels: Stage
var _spill: Stage
var _normals: Stage
var _rays: Stage
var _walls: Stage
var _footprints: Stage
var _beams: Beams
var _plane_area: Rect2i
var _walls_area: Rect2i
var _empty_kind := Mark.Kind.GROUND


## It is drawn before the viewport `next`, and each stage before the one that is made before it.
func _init(frame: Frame, next: RID) -> void:
	for stage: StringName in [&"rows", &"_levels", &"_spill", &"_normals", &"_rays", &"_walls", &"_footprints", &"plane"]:
		set(stage, Stage.new(next))
		next = (get(stage) as Stage).viewport
	var kit := frame.kit
	_beams = Beams.new(kit)
	_levels.give(&"rays", _rays.texture)
	_levels.give(&"normals", _normals.texture)
	_levels.give(&"grain", kit.texture(&"grain"))
	_levels.give(&"wall_depth", kit.tables.wall_depth)
	rows.give(&"levels", _levels.texture)
	rows.give(&"spill", _spill.texture)
	rows.give(&"spill_levels", kit.texture(&"spill_levels"))
	rows.give(&"adding", kit.texture(&"adding"))
	rows.give(&"color_count", kit.tables.colors.size())
	rows.give(&"glow_color", kit.tables.glow_color)
	rows.give(&"glow_row", kit.tables.glow_row)


## The size of the largest view that textures can hold.
static func largest(frame: Frame) -> Vector2:
	var side := Stage.LARGEST - 8.0 * MASK_STEP
	return Vector2(side, floorf(side / _pictures(frame)))


static func _pictures(frame: Frame) -> int:
	return ceili(frame.kit.tables.colors.size() / 3.0)


## Draws in the coming frame. It sees the game as the viewport `like` does, which has the visibility layer `layer`.
func draw(frame: Frame, like: Viewport, layer: int, canvases: Dictionary) -> void:
	var marks := frame.marks
	_choose_switches(frame)
	_beams.begin(view, frame.time, marks.tallest.x)
	for lamp in frame.lamps.all:
		_beams.add(lamp)
	_empty_kind = Mark.Kind.FAR if marks.has_sky() else Mark.Kind.GROUND
	_plane_area = _cover(_plane_area, (frame.sun.reach_of(view) if frame.sun else view).grow(MARGIN))
	_walls_area = _cover(_walls_area, _beams.reach.grow(MARGIN))
	needed = _plane_area.merge(_walls_area)
	if "HAS_PLANE" in switches:
		plane.run_game(like, canvases, Mark.Pass.KINDS, layer, Transform2D(0, -_plane_area.position), _plane_area.size)
	if "HAS_RELIEF" in switches:
		_normals.run_game(like, canvases, Mark.Pass.NORMALS, layer, Transform2D(0, -view.position), view.size)
	if "HAS_GLOWS" in switches:
		share_plane(_spill.material)
		_spill.run(frame.kit.shader("shaders/spill"), view.size + Vector2i(0, 2 * frame.kit.numbers.SPILL_REACH))
	_draw_lamps(frame, like)
	share_plane(rows.material)
	rows.give(&"view_height", view.size.y)
	if frame.sun:
		frame.sun.give_to(rows, view)
	rows.run(frame.kit.shader("shaders/rows", _only(["HAS_PLANE", "HAS_GLOWS", "HAS_SUN"])), view.size)


## Gives a material the uniforms of plane.gdshaderinc.
func share_plane(material: RID) -> void:
	RenderingServer.material_set_param(material, &"plane", plane.texture)
	RenderingServer.material_set_param(material, &"plane_corner", view.position - _plane_area.position)
	RenderingServer.material_set_param(material, &"empty_kind", _empty_kind)


## What a game does not use is left out of the shaders.
func _choose_switches(frame: Frame) -> void:
	var marks := frame.marks
	var wanted := {
		"HAS_PLANE": marks.has_sky() or marks.of_kind.slice(1).any(func(items: Dictionary) -> bool: return not items.is_empty()),
		"HAS_STANDING": marks.of_kind[Mark.Kind.STANDING],
		"HAS_WALLS": marks.walls or marks.footprints,
		"HAS_GLOWS": marks.of_kind[Mark.Kind.GLOW],
		"HAS_RELIEF": marks.with_relief,
		"HAS_SUN": frame.sun,
	}
	switches = PackedStringArray(wanted.keys().filter(func(switch: String) -> bool: return true if wanted[switch] else false))


func _only(names: Array[String]) -> PackedStringArray:
	return PackedStringArray(names.filter(func(switch: String) -> bool: return switch in switches))


## A mask's area stays until it no longer covers what is wanted, or covers far too much.
func _cover(area: Rect2i, wanted: Rect2i) -> Rect2i:
	var room := (Vector2i.ONE * Stage.LARGEST - view.size) / 2 - Vector2i.ONE * MASK_STEP
	wanted = wanted.intersection(view.grow_individual(room.x, room.y, room.x, room.y))
	var pixels := area.size
	if pixels.x < wanted.size.x or pixels.y < wanted.size.y or area.get_area() > wanted.grow(MASK_STEP).get_area() * 1.5:
		pixels = Vector2i((Vector2(wanted.size) / MASK_STEP).ceil()) * MASK_STEP
	return Rect2i(wanted.position, pixels)


func _draw_lamps(frame: Frame, like: Viewport) -> void:
	var corner := view.position - _walls_area.position
	var used := _only(["HAS_PLANE", "HAS_STANDING", "HAS_WALLS", "HAS_RELIEF"])
	_beams.upload(_walls_area.position)
	var walls := _draw_walls(frame, like) if _beams.count > 0 else RID()
	for stage: Stage in [_rays, _levels]:
		stage.give(&"beams", _beams.texture.get_rid())
		stage.give(&"walls", walls)
	if walls:
		var pixels := Vector2i(Beams.RAYS_ACROSS, clampi(nearest_po2(_beams.ray_rows), 2, Stage.LARGEST))
		_rays.run_quads(frame.kit.shader("shaders/rays", _only(["HAS_STANDING"])), pixels, _beams.count)
	share_plane(_levels.material)
	_levels.give(&"view", Vector4i(corner.x, corner.y, view.size.x, view.size.y))
	_levels.give(&"corner", _walls_area.position)
	_levels.run_quads(frame.kit.shader("shaders/levels", used), view.size * Vector2i(1, _pictures(frame)), _beams.count)


## Returns the mask, in which plain walls lie over footprints.
func _draw_walls(frame: Frame, like: Viewport) -> RID:
	var canvases := {frame.canvas: [frame.canvas_owner, frame.to_art]}
	var from_art := Transform2D(0, -_walls_area.position)
	var mask := RID()
	if frame.marks.footprints:
		_footprints.run_game(like, canvases, Mark.Pass.FOOTPRINTS, Mark.FOOTPRINTS_LAYER, from_art, _walls_area.size)
		mask = _footprints.texture
	if frame.marks.walls:
		_walls.lay_under(mask, _walls_area.size)
		_walls.run_game(like, canvases, Mark.Pass.WALLS, Mark.WALLS_LAYER, from_art, _walls_area.size)
		mask = _walls.texture
	return mask
