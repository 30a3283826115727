@tool
extends RefCounted
## Where a figure's flames stand. Each is its place in the frame, its height and its radius. One in front of the figure
## has a negative radius.

const Figure := preload("figure.gd")

## As many as the shader holds.
const MOST := 32


## Flames all over its upper edge, and low ones in front of its feet.
static func over(figure: Figure) -> PackedVector4Array:
	var box := figure.box
	var height := maxf(9, box.size.y * 0.78)
	var radius := clampf(1.7 + height * 0.16, 3.4, 28)
	var roots := PackedVector4Array()
	for column in _columns(box.size.x, radius * 0.85):
		if figure.tops[column] < 0:
			continue
		var x := box.position.x + column + 0.5
		var top := figure.tops[column]
		var tall := height * (0.92 if roots.size() % 2 else 0.76) * (1 - 0.5 * (top - box.position.y) / box.size.y)
		roots.append(Vector4(x, top + radius * 0.5, tall, radius))
	for down: float in [0.45, 0.8]:
		for x: float in [box.position.x + radius * (0.9 - down), box.end.x - radius * (0.9 - down)]:
			roots.append(Vector4(x, box.position.y + box.size.y * down, height * 0.75, radius * 0.9))
	var low := box.size.y * minf(0.5, 0.25 + box.size.y / 160.0)
	var small := maxf(2.2, radius * 0.55)
	for column in _columns(box.size.x, small * 2.5):
		if figure.bottoms[column] > box.end.y - low:
			roots.append(Vector4(box.position.x + column + 0.5, figure.bottoms[column], low, -small))
	return roots.slice(0, MOST)


## Flames along the ground under it.
static func under(figure: Figure) -> PackedVector4Array:
	var box := figure.box
	var height := clampf(box.size.y * 0.75, 17, 96)
	var radius := clampf(2 + height * 0.1, 3, 16)
	var roots := PackedVector4Array()
	for column in _columns(box.size.x, radius * 1.4):
		var outward := absf(column + 0.5 - box.size.x / 2.0) / box.size.x
		var tall := height * (1.0 if roots.size() % 2 else 0.7) * (1 - outward * 0.5)
		# Flames in front of a small sprite would hide it at once.
		roots.append(Vector4(box.position.x + column + 0.5, box.end.y - radius * (1.8 if roots.size() % 2 else 0.8), tall, radius * (1 if box.size.y < 28 else -1)))
	return roots


static func _columns(width: int, spacing: float) -> Array[int]:
	var count := clampi(roundi(width / spacing), 2, 20)
	var columns: Array[int] = []
	for index in count:
		columns.append(floori(width * (index + 0.5) / count))
	return columns
