@tool
extends RefCounted
## The drawings of fog, shafts and glints: loops that the tables carry. Each is unpacked when it is first shown.

var _tables: EmberglassTables
var _frames: int
var _strips := {}
var _textures := {}
var _shown := {}


func _init(tables: EmberglassTables) -> void:
	_tables = tables
	_frames = tables.numbers.get("TILE_FRAMES", 1)


## A tile's frame at a time in seconds.
func at(name: String, time: float) -> RID:
	var tile: Dictionary = _tables.air[name]
	var index := floori(time / tile.seconds * _frames) & (_frames - 1)
	var size := Vector2i(tile.frames[0] / _frames, tile.height)
	if name not in _strips:
		var levels := (tile.frames[1] as PackedByteArray).decompress_dynamic(-1, FileAccess.COMPRESSION_DEFLATE)
		_strips[name] = Image.create_from_data(tile.frames[0], size.y, false, Image.FORMAT_R8, levels)
		_textures[name] = ImageTexture.create_from_image(Image.create_empty(size.x, size.y, false, Image.FORMAT_R8))
	if _shown.get(name) != index:
		_shown[name] = index
		(_textures[name] as ImageTexture).update((_strips[name] as Image).get_region(Rect2i(Vector2i(index * size.x, 0), size)))
	return (_textures[name] as ImageTexture).get_rid()
