@tool
extends RefCounted
## Makes, from the shader of any of the game's materials, one that also draws marks.

const Mark := preload("mark.gd")

const BLENDS: Array[String] = ["blend_mix", "blend_add", "blend_sub", "blend_mul", "blend_premul_alpha"]
## What a CanvasItemMaterial does for particles that play a sheet.
const SHEET := """
uniform int particles_anim_h_frames;
uniform int particles_anim_v_frames;
uniform bool particles_anim_loop;
void vertex() {
	vec2 cells = vec2(ivec2(particles_anim_h_frames, particles_anim_v_frames));
	float count = cells.x * cells.y;
	float frame = floor(INSTANCE_CUSTOM.z * count);
	frame = particles_anim_loop ? mod(frame, count) : clamp(frame, 0.0, count - 1.0);
	float row = floor((frame + 0.5) / cells.x);
	VERTEX /= cells;
	UV = (UV + vec2(frame - row * cells.x, row)) / cells;
}
"""
const VERTEX_TAIL := "emberglass_seen = emberglass_see(CANVAS_MATRIX, MODEL_MATRIX, UV);"
const TILES_TAIL := "emberglass_grid = emberglass_grid_of(CANVAS_MATRIX);"
const NORMAL := "emberglass_normal(texture(NORMAL_TEXTURE, UV).rg, dFdx(UV), dFdy(UV))"
const FRAGMENT_TAIL := """
	vec4 emberglass_color = emberglass_code(COLOR, %s, FRAGCOORD.xy, UV, %s);
	if (emberglass_seen.x > 0.0 ? emberglass_color.a == 0.0 : %s) {
		discard;
	}
	COLOR = emberglass_seen.x > 0.0 ? emberglass_color : COLOR;
"""

## The code of each shader that has been asked for, by its id.
static var _codes := {}
static var _modes := {}
static var _made := {}


## The shader's code, with its comments, macros and includes worked out.
static func code_of(material: Material) -> String:
	if material is CanvasItemMaterial:
		var plain: CanvasItemMaterial = material
		var light: String = ["", ", unshaded", ", light_only"][plain.light_mode]
		return "shader_type canvas_item; render_mode %s%s;%s" % [BLENDS[plain.blend_mode], light, SHEET if plain.particles_animation else ""]
	var shader := shader_of(material)
	if not shader or shader.get_mode() != Shader.MODE_CANVAS_ITEM:
		return "shader_type canvas_item;"
	var id := shader.get_instance_id()
	if id not in _codes:
		_codes[id] = RenderingServer.shader_get_code(shader.get_rid())
		shader.changed.connect(_forget.bind(id), CONNECT_ONE_SHOT)
	return _codes[id]


static func shader_of(material: Material) -> Shader:
	return (material as ShaderMaterial).shader if material is ShaderMaterial else null


## Its render modes, and "screen" if it reads that.
static func modes_of(code: String) -> PackedStringArray:
	if code not in _modes:
		var modes := PackedStringArray(["screen"] if "hint_screen_texture" in code else [])
		for found in RegEx.create_from_string(r"\brender_mode\b([^;]*)").search_all(code):
			for mode in found.get_string(1).split(","):
				modes.append(mode.strip_edges())
		_modes[code] = modes
	return _modes[code]


## Null if Godot cannot compile it. It is unshaded, since the lighting takes the place of Godot's own lights.
static func marking(material: Material, mark: Mark) -> Shader:
	var code := code_of(material)
	var is_wall := mark.stops == Mark.Stops.WALL
	var key := [code, mark.layer != 0, mark.is_unseen, mark.has_relief, is_wall]
	if key in _made:
		return _made[key]
	var modes := modes_of(code)
	var head := PackedStringArray([""])
	if "unshaded" not in modes:
		head.append("render_mode unshaded;")
	if "blend_add" in modes:
		head.append("#define EMBERGLASS_ADDS")
	if mark.layer:
		head.append("#define EMBERGLASS_TILES")
	head.append('#include "res://addons/emberglass/shaders/marks.gdshaderinc"\n')
	code = code.insert(code.find(";") + 1, "\n".join(head))
	code = _with_tail(code, "vertex", VERTEX_TAIL + (TILES_TAIL if mark.layer else ""))
	# A wall that fades still stops light.
	var opacity := "texture(TEXTURE, UV).a" if is_wall else "0.0"
	code = _with_tail(code, "fragment", FRAGMENT_TAIL % [opacity, NORMAL if mark.has_relief else "vec2(0.0)", mark.is_unseen])
	var shader := _compiled(code, material)
	_made[key] = shader if shader.get_shader_uniform_list() else null
	return _made[key]


## The shader that draws as this material did before it was marked.
static func plain(material: Material) -> Shader:
	var code := code_of(material)
	if not shader_of(material) and code not in _made:
		_made[code] = _compiled(code, null)
	return shader_of(material) if shader_of(material) else _made[code]


static func _forget(id: int) -> void:
	_codes.erase(id)


static func _compiled(code: String, material: Material) -> Shader:
	var shader := Shader.new()
	shader.code = code
	var source := shader_of(material)
	for uniform: Dictionary in source.get_shader_uniform_list() if source else []:
		var texture := source.get_default_texture_parameter(uniform.name)
		if texture:
			shader.set_default_texture_parameter(uniform.name, texture)
	return shader


## Godot allows no `return` in these functions, so their last lines always run.
static func _with_tail(code: String, function: String, tail: String) -> String:
	var start := RegEx.create_from_string(r"\bvoid\s+%s\s*\([^)]*\)\s*\{" % function).search(code)
	if not start:
		return "%s\nvoid %s() {%s}" % [code, function, tail]
	var open := 1
	for brace in RegEx.create_from_string("[{}]").search_all(code, start.get_end()):
		open += 1 if brace.get_string() == "{" else -1
		if open == 0:
			return code.insert(brace.get_start(), tail)
	return code
