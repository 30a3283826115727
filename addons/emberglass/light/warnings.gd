@tool
extends RefCounted
## Says what the lighting cannot follow, and what to do about it.

const Figure := preload("../marks/figure.gd")
const Frame := preload("frame.gd")
const Item := preload("../marks/item.gd")
const Mark := preload("../marks/mark.gd")
const Shaders := preload("../marks/shaders.gd")
const StandIns := preload("../marks/stand_ins.gd")
const Tiles := preload("../marks/tiles.gd")

## A lamp's color is near one of the tables' if their red, green and blue differ by no more than this in all.
const NEAR_COLOR := 48


## Why it cannot light at all, if so.
static func fault_of(lighting: Node2D, tables: EmberglassTables) -> String:
	if not tables:
		return "Set Tables to the file that `emberglass lighting ART... -o night.tres` writes."
	if tables.format < 1 or tables.format > EmberglassTables.FORMAT:
		return "The tables are not for this version of the add-on. Run `emberglass lighting` again."
	if lighting.is_inside_tree() and lighting.get_viewport().use_hdr_2d:
		return "HDR 2D changes the art's colors. Turn off rendering/viewport/hdr_2d in the project's settings."
	return ""


## An exported game has no pictures to compare.
static func of_sources(tables: EmberglassTables) -> PackedStringArray:
	for path: String in tables.sources if OS.has_feature("editor") else {}:
		if FileAccess.file_exists(path) and FileAccess.get_md5(path) != tables.sources[path]:
			return ["The tables are older than %s. Run `emberglass build`, or the `emberglass lighting` command again." % path]
	return []


static func of_frame(lighting: Node2D, frame: Frame, has_sun: bool) -> PackedStringArray:
	var found := _of_colors(frame)
	var marks := frame.marks
	if not frame.kit.tables.air and (frame.air or marks.of_kind[Mark.Kind.WATER]):
		found.append("These tables have no water, fog, haze or shafts. Run `emberglass lighting` again.")
	for item: Item in marks.odd:
		_add(found, item.node, "" if item.context.is_far and item.node is not CanvasModulate else _of_odd(item, frame))
	for node: Node in marks.lists.said:
		_add(found, node, _of_listed(node, marks.items.get(node), lighting, marks.lists.said[node]))
	for tiles: Tiles in marks.tile_layers.standing():
		if tiles.layer.global_transform.x.y:
			_add(found, tiles.layer, "is a turned tile layer, whose tiles cannot stand. Put it in Ground.")
	if marks.tile_layers.shared_materials:
		found.append("Tiles in layers of different kinds share a material, so all are lit as one of them. Give each layer's tiles their own.")
	if has_sun and frame.kit.tables.format == 1:
		found.append("These tables have no shades for the sun. Run `emberglass lighting` again.")
	return found


static func _add(found: PackedStringArray, node: Node, problem: String) -> void:
	if problem and "%s %s" % [node.name, problem] not in found:
		found.append("%s %s" % [node.name, problem])


static func _of_colors(frame: Frame) -> PackedStringArray:
	var tables := frame.kit.tables
	var lacking := {}
	for lamp in frame.lamps.all:
		var color := Color(lamp.color, 1)
		if color.v > 0 and color not in lacking and is_instance_valid(lamp.node) and not lamp.node.get(&"takes_nearest_color"):
			lacking[color] = tables.nearest_to(color)
	var colors := lacking.keys().filter(func(color: Color) -> bool: return lacking[color].y > NEAR_COLOR)
	if not colors:
		return []
	var name := func(color: Color) -> String: return "#" + color.to_html(false)
	var cure := ",".join((Array(tables.colors) + colors).map(name))
	var nearest: String = name.call(tables.colors[lacking[colors[0]].x])
	return ['No color in the tables is near %s, so it shines as %s. Run `emberglass lighting` again with --colors "%s"' % [name.call(colors[0]), nearest, cure]]


static func _of_odd(item: Item, frame: Frame) -> String:
	var node := item.node
	if not node.is_visible_in_tree() or (node is Light2D and not (node as Light2D).enabled):
		return ""
	if node is CanvasModulate:
		return "does nothing under the lighting, which takes the place of a CanvasModulate. Hide it, and set Time of Day."
	if node is DirectionalLight2D:
		return "does nothing under the lighting. Use an EmberglassSun in place of a DirectionalLight2D."
	if node is PointLight2D:
		var light: PointLight2D = node
		if light.blend_mode == Light2D.BLEND_MODE_SUB:
			return "subtracts light, which a lamp cannot do."
		var is_off_center := light.texture and frame.lamps.extent_of(light.texture).get_center().length() > light.texture.get_width() / 8.0
		return "has a texture that is not round, and a lamp is. For a beam, use an EmberglassLamp with a Cone." if is_off_center else ""
	if "light_only" in Shaders.modes_of(Shaders.code_of(item.context.material)):
		return "has a Light Only material, which the lighting cannot follow. It is lit as what is behind it."
	return "has a material that the lighting cannot follow. It is lit as the ground."


static func _of_listed(node: Node, item: Item, lighting: Node2D, said: int) -> String:
	if not item:
		var is_elsewhere := node is CanvasItem and (node as CanvasItem).get_canvas() != lighting.get_canvas()
		var is_in_list := [&"walls", &"glows", &"standing", &"water"].any(func(list: StringName) -> bool: return node in lighting.get(list))
		return "is listed, but is not drawn under the lighting." if is_elsewhere and is_in_list else ""
	var layer := node as TileMapLayer
	if item.context.is_wall and layer and layer.tile_set and layer.tile_set.get_occlusion_layers_count() > 0 and not item.outline_layers:
		return "casts by its tile set's occlusion polygons, and its tiles have none." if layer.get_used_rect().has_area() else ""
	if said & (1 << Mark.Kind.STANDING) and not layer and not Figure.can_stand(item.node):
		return "cannot stand: only sprites, shapes and tile layers can."
	if item.context.is_wall and not item.node.is_visible_in_tree() and node.get_child_count(true) == 0 and node.get_class() != "Node2D":
		return "" if StringName(node.get_class()) in StandIns.PROPERTIES else "casts no shadow while it is hidden."
	return ""
