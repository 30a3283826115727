@tool
extends RefCounted
## Reads back the rows that the GPU chose. A point beyond every view gets a small field of its own, which follows it.

const Field := preload("field.gd")
const Frame := preload("frame.gd")
const Mark := preload("../marks/mark.gd")

const SIDE := 128
## Such a field ends once it has not been read for this many frames.
const LIFE := 60

## Each small field has the frames since it was read.
var _own := {}
## The view of each field that was drawn last, and its picture once that is read.
var _views := {}
var _pictures := {}


func fields() -> Array:
	return _own.keys()


## `shown` are the fields that this frame draws for the views.
func draw(frame: Frame, shown: Array, like: Viewport) -> void:
	for field: Field in _own.keys():
		_own[field] += 1
		if _own[field] > LIFE:
			_own.erase(field)
		else:
			field.draw(frame, like, Mark.FIRST_VIEW_LAYER, {frame.canvas: [frame.canvas_owner, frame.to_art]})
	_pictures.clear()
	_views.clear()
	for field: Field in shown + _own.keys():
		_views[field] = field.view


## The row of a pixel in the last frame, or -1 if that was not lit.
func row_at(pixel: Vector2i) -> int:
	for field: Field in _views:
		var view: Rect2i = _views[field]
		if view.has_point(pixel):
			if field not in _pictures:
				_pictures[field] = RenderingServer.texture_2d_get(field.rows.texture)
			if field in _own:
				_follow(field, pixel)
			return (_pictures[field] as Image).get_pixelv(pixel - view.position).r8
	return -1


## Lights the surroundings of a pixel from the coming frame on.
func watch(frame: Frame, pixel: Vector2i, next: RID) -> void:
	_follow(Field.new(frame, next), pixel)


## Keeps a small field alive, and centers it on the first point that is read from it in each frame.
func _follow(field: Field, pixel: Vector2i) -> void:
	if field not in _own or _own[field] > 0:
		field.view = Rect2i(pixel, Vector2i.ZERO).grow(SIDE >> 1)
	_own[field] = 0
