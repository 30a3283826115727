@tool
extends RefCounted
## What a sprite's frame holds, in the frame's own pixels and not flipped.

## A large frame is measured at about this many pixels.
const MOST_SAMPLES := 6000.0
const MOST_KEPT := 1024
## Lightnesses nearer than this rank together.
const SAME := 0.015

static var _kept := {}

## Round its opaque pixels.
var box: Rect2i
## For each of its columns, its highest and its lowest row. They are -1 where it has none.
var tops := PackedInt32Array()
var bottoms := PackedInt32Array()

## Its lightnesses from the darkest, and the rank of each, from 0 to 1.
var _lightnesses: Array = []
var _ranks := PackedFloat32Array()


## Reading a texture back is slow, so each frame is measured once.
static func of(texture: Texture2D, region: Rect2i) -> RefCounted:
	var key := [texture.get_instance_id(), region]
	if _kept.size() > MOST_KEPT or Engine.is_editor_hint() and Engine.get_process_frames() % 120 == 0:
		_kept.clear()
	if not _kept.has(key):
		_kept[key] = new(_image_of(texture, region))
	return _kept[key]


static func _image_of(texture: Texture2D, region: Rect2i) -> Image:
	var frame := Image.create_empty(maxi(1, region.size.x), maxi(1, region.size.y), false, Image.FORMAT_RGBA8)
	var whole := (texture as CanvasTexture).diffuse_texture.get_image() if texture is CanvasTexture else texture.get_image()
	if whole:
		whole.decompress()
		whole.convert(Image.FORMAT_RGBA8)
		var margin := (texture as AtlasTexture).margin.position if texture is AtlasTexture else Vector2.ZERO
		frame.blit_rect(whole, Rect2i(Vector2i.ZERO, whole.get_size()), Vector2i(margin) - region.position)
	return frame


func _init(image: Image) -> void:
	box = image.get_used_rect()
	var step := ceili(sqrt(maxf(1, box.get_area() / MOST_SAMPLES)))
	var counts := {}
	for x in range(box.position.x, box.end.x, step):
		var top := -1
		var bottom := -1
		for y in range(box.position.y, box.end.y, step):
			var color := image.get_pixel(x, y)
			if color.a < 0.5:
				continue
			top = y if top < 0 else top
			bottom = y
			var lightness := snappedf(color.get_luminance(), SAME)
			counts[lightness] = counts.get(lightness, 0) + 1
		for column in mini(step, box.end.x - x):
			tops.append(top)
			bottoms.append(bottom)
	_rank(counts)


## The lightness at which each of so many shades begins, after the first. Rank keeps the shading of dark or pale art.
func thresholds(shades: int) -> PackedFloat32Array:
	var found := PackedFloat32Array()
	for shade in range(1, shades):
		var index := _ranks.bsearch(float(shade) / shades)
		found.append(_lightnesses[index] - SAME / 2 if index < _ranks.size() else float(shade) / shades)
	return found


## A common color takes more of the range.
func _rank(counts: Dictionary) -> void:
	if counts.size() < 2:
		return
	_lightnesses = counts.keys()
	_lightnesses.sort()
	var total := 0.0
	for lightness: float in _lightnesses:
		var weight := sqrt(counts[lightness])
		_ranks.append(total + weight / 2)
		total += weight
	var first := _ranks[0]
	var span := _ranks[-1] - first
	for index in _ranks.size():
		_ranks[index] = (_ranks[index] - first) / span
