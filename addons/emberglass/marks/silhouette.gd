@tool
extends RefCounted
## The pixels of a picture that are at least half opaque.

const Silhouette := preload("silhouette.gd")

const FLIP_H := TileSetAtlasSource.TRANSFORM_FLIP_H
const FLIP_V := TileSetAtlasSource.TRANSFORM_FLIP_V
const TRANSPOSE := TileSetAtlasSource.TRANSFORM_TRANSPOSE
## Reading a texture back from the GPU is slow, so images and their silhouettes are kept, up to these counts.
const MOST_IMAGES := 16
const MOST_KNOWN := 4096

static var _images := {}
static var _known := {}

var size: Vector2i
var box: Rect2i
var _bytes: PackedByteArray


## `flips` has the flags of a tile's transform.
static func of(texture: Texture2D, region: Rect2i, flips := 0) -> Silhouette:
	var key := [texture.get_instance_id(), region, flips]
	if key not in _known:
		if _known.size() >= MOST_KNOWN:
			_known.clear()
		var image := Image.create_empty(clampi(region.size.x, 1, 4096), clampi(region.size.y, 1, 4096), false, Image.FORMAT_RGBA8)
		_copy(texture, region, image, Vector2i.ZERO)
		if flips & TRANSPOSE:
			image.rotate_90(CLOCKWISE)
			image.flip_x()
		if flips & FLIP_H:
			image.flip_x()
		if flips & FLIP_V:
			image.flip_y()
		_known[key] = Silhouette.new(image)
	return _known[key]


static func forget() -> void:
	_images.clear()
	_known.clear()


static func image_of(texture: Texture2D) -> Image:
	var id := texture.get_instance_id()
	if id not in _images:
		if _images.size() >= MOST_IMAGES:
			_images.erase(_images.keys()[0])
		var image := texture.get_image()
		image = image.duplicate() if image else Image.create_empty(1, 1, false, Image.FORMAT_RGBA8)
		image.decompress()
		image.convert(Image.FORMAT_RGBA8)
		_images[id] = image
	return _images[id]


static func _copy(texture: Texture2D, region: Rect2i, target: Image, at: Vector2i) -> void:
	if texture is AtlasTexture:
		var atlas: AtlasTexture = texture
		var wanted := Rect2i(region.position + Vector2i(atlas.region.position - atlas.margin.position), region.size)
		var held := wanted.intersection(atlas.region) if atlas.region.has_area() else wanted
		_copy(atlas.atlas, held, target, at + held.position - wanted.position)
	elif texture is CanvasTexture:
		_copy((texture as CanvasTexture).diffuse_texture, region, target, at)
	elif texture:
		target.blit_rect(image_of(texture), region, at)


func _init(image: Image) -> void:
	var opaque := BitMap.new()
	opaque.create_from_image_alpha(image, 0.5)
	size = image.get_size()
	_bytes = opaque.convert_to_image().get_data()
	for y in size.y:
		var row := _row(y)
		var first := row.find(255)
		if first >= 0:
			var span := Rect2i(first, y, row.rfind(255) + 1 - first, 1)
			box = box.merge(span) if box.has_area() else span


func is_full() -> bool:
	return 0 not in _bytes


func count_in_row(y: int) -> int:
	return _row(y).count(255) if y >= 0 and y < size.y else 0


## The first row that is opaque in a column, and the row below the last. They are equal if none is.
func rows_in_column(x: int) -> Vector2i:
	var rows := Vector2i(box.position.y, box.end.y)
	while rows.x < rows.y and not _has(Vector2i(x, rows.x)):
		rows.x += 1
	while rows.x < rows.y and not _has(Vector2i(x, rows.y - 1)):
		rows.y -= 1
	return rows


## Whether its last row or column meets the first of one that lies below it or to its right.
func touches(next: Silhouette, way: Vector2i) -> bool:
	if next.size != size:
		return false
	var along := Vector2i(way.y, way.x)
	for step in size.x if way.y else size.y:
		if _has(along * step + (size - Vector2i.ONE) * way) and next._has(along * step):
			return true
	return false


func _has(pixel: Vector2i) -> bool:
	return _bytes[pixel.y * size.x + pixel.x] != 0


func _row(y: int) -> PackedByteArray:
	return _bytes.slice(y * size.x, (y + 1) * size.x)
