@tool
extends RefCounted
## The materials that the renderer draws the game's nodes with: their own, with a mark added. No node's property changes,
## so neither a script nor a saved scene can tell.

const Mark := preload("mark.gd")
const Shaders := preload("shaders.gd")

const SHEET_PROPERTIES: Array[StringName] = [&"particles_anim_h_frames", &"particles_anim_v_frames", &"particles_anim_loop"]
## Unused copies are dropped only after this many more are made, since a hopping sprite needs the same few again.
const SPARE := 256


## A copy of one material with one mark.
class Copy:
	var rid := RenderingServer.material_create()
	var source: Material
	var code: String
	## The uniforms, and the values that it has of them.
	var names: Array[StringName] = []
	var values := []

	func _notification(what: int) -> void:
		if what == NOTIFICATION_PREDELETE:
			RenderingServer.free_rid(rid)

	func follow() -> void:
		var custom := source as ShaderMaterial
		for index in names.size():
			var value: Variant = custom.get_shader_parameter(names[index]) if custom else source.get(names[index])
			if typeof(value) != typeof(values[index]) or value != values[index]:
				values[index] = value.duplicate() if typeof(value) >= TYPE_ARRAY else value
				RenderingServer.material_set_param(rid, names[index], value.get_rid() if value is Texture else value)


var _copies := {}
var _with_uniforms: Array[Copy] = []
var _most := SPARE


## Null if its shader cannot take a mark.
func copy_of(source: Material, mark: Mark) -> Copy:
	var code := Shaders.code_of(source) if source else ""
	var key := mark.key() + [source, code]
	if key in _copies:
		return _copies[key]
	var copy := Copy.new()
	if not put_mark(copy.rid, source, mark):
		return null
	copy.source = source
	copy.code = code
	if Shaders.shader_of(source):
		for uniform: Dictionary in Shaders.shader_of(source).get_shader_uniform_list():
			copy.names.append(uniform.name)
	elif source is CanvasItemMaterial and (source as CanvasItemMaterial).particles_animation:
		copy.names = SHEET_PROPERTIES
	copy.values.resize(copy.names.size())
	if copy.names:
		_with_uniforms.append(copy)
	_copies[key] = copy
	return copy


static func put_mark(rid: RID, source: Material, mark: Mark) -> bool:
	var shader := Shaders.marking(source, mark)
	if not shader:
		return false
	var kind := Mark.Kind.GROUND if mark.kind == Mark.Kind.STANDING else mark.kind
	RenderingServer.material_set_shader(rid, shader.get_rid())
	RenderingServer.material_set_param(rid, &"emberglass_mark", Vector4i(kind, mark.feet, mark.stops, mark.depth))
	RenderingServer.material_set_param(rid, &"emberglass_foot", mark.foot)
	return true


## Passes on the uniforms that the game has changed.
func follow() -> void:
	if _copies.size() > _most:
		_with_uniforms.clear()
		for key: Array in _copies.keys():
			var copy: Copy = _copies[key]
			# The dictionary and this variable hold it.
			if copy.get_reference_count() <= 2:
				_copies.erase(key)
			elif copy.names:
				_with_uniforms.append(copy)
		_most = _copies.size() + SPARE
	for copy in _with_uniforms:
		copy.follow()
