@tool
class_name EmberglassTables
extends Resource
## The shades of a game's colors, as [code]emberglass lighting ART... -o night.tres[/code] writes them.

## The newest layout of the data. This add-on reads those before it too.
const FORMAT := 2

@export_storage var format := 0
## The colors that lamps can have. A lamp of another color takes the nearest.
@export_storage var colors := PackedColorArray()
@export_storage var band_width := 0.0
@export_storage var dither := true
@export_storage var wall_depth := 1
@export_storage var glow_color := 0
@export_storage var glow_row := 0
@export_storage var shade_row := 0
@export_storage var rim_row := 0
## How much light each row has, from 0 to 1.
@export_storage var light_of_row := PackedFloat32Array()
## The ambient of each time of day.
@export_storage var ambients := PackedFloat64Array()
## The library's constants, by name.
@export_storage var numbers := {}
## The MD5 of each picture that they were made from, by its path.
@export_storage var sources := {}
## Godot's "Export selected scenes" does not follow [code]preload[/code], so this names the add-on's files.
@export_storage var parts: Resource
## The looping tiles of fog, shafts and glints, and what else water and air need.
@export_storage var air := {}
## Pictures, each as its width and its deflated bytes. [member shades] has one for each time of day.
@export_storage var columns := []
@export_storage var adding := []
@export_storage var grain := []
@export_storage var clouds := []
@export_storage var spill_levels := []
@export_storage var shades := []:
	set(value):
		shades = value
		# The editor fills the same resource again when its file is written anew.
		emit_changed()


static func texture_of(picture: Array, layout: Image.Format) -> ImageTexture:
	var width: int = picture[0]
	var bytes := (picture[1] as PackedByteArray).decompress_dynamic(-1, FileAccess.COMPRESSION_DEFLATE)
	var stride := width * Image.create_empty(1, 1, false, layout).get_data_size()
	@warning_ignore("integer_division")
	return ImageTexture.create_from_image(Image.create_from_data(width, bytes.size() / stride, false, layout, bytes))


## The number of the lamp color that is nearest to this one, and the sum of their differences, both at full brightness.
func nearest_to(color: Color) -> Vector2i:
	var bytes := Vector3(color.r, color.g, color.b).max(Vector3.ZERO)
	var peak := bytes[bytes.max_axis_index()]
	var tint := (bytes * 255 / peak).round() if peak > 0 else Vector3.ONE * 255
	var gaps: Array[float] = []
	for other in colors:
		gaps.append((tint - Vector3(other.r8, other.g8, other.b8)).abs().dot(Vector3.ONE))
	return Vector2i(gaps.find(gaps.min()), gaps.min())


## The ambient at a time of day from 0 to 1. It runs smoothly between those that have tables.
func ambient_at(time_of_day: float) -> float:
	var place := clampf(time_of_day, 0, 1) * (ambients.size() - 1)
	return lerpf(ambients[floori(place)], ambients[ceili(place)], place - floorf(place))
