@tool
extends RefCounted
## The tables, made ready for the GPU: their pictures as textures, and the shaders with their numbers as constants.

const Format1 := preload("format_1.gd")

var tables: EmberglassTables
## The library's constants, by name.
var numbers: Dictionary

var _textures := {}
var _shaders := {}
var _shades: ImageTexture
var _shades_index := -1


func _init(source: EmberglassTables) -> void:
	tables = source
	numbers = Format1.NUMBERS.merged(tables.numbers, true)


## One of the tables' pictures.
func texture(name: StringName, layout := Image.FORMAT_R8) -> RID:
	if name not in _textures:
		_textures[name] = EmberglassTables.texture_of(tables.get(name), layout)
	return (_textures[name] as ImageTexture).get_rid()


## The table of shades for a time of day, from 0 to 1.
func shades(time_of_day: float) -> RID:
	var index := roundi(time_of_day * (tables.shades.size() - 1))
	if index != _shades_index:
		_shades_index = index
		_shades = EmberglassTables.texture_of(tables.shades[index], Image.FORMAT_RGBA8)
	return _shades.get_rid()


## `path` is that of a shader include, from the add-on's folder. It leaves out what `switches` does not turn on.
func shader(path: String, switches := PackedStringArray()) -> Shader:
	var key := [path, switches]
	if key not in _shaders:
		var lines := PackedStringArray(["shader_type canvas_item;"])
		for name: String in numbers:
			if numbers[name] is int:
				lines.append("const int %s = %d;" % [name, numbers[name]])
		for switch in switches:
			lines.append("#define " + switch)
		lines.append('#include "res://addons/emberglass/%s.gdshaderinc"\n' % path)
		_shaders[key] = Shader.new()
		(_shaders[key] as Shader).code = "\n".join(lines)
	return _shaders[key]
