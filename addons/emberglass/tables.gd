@tool
class_name EmberglassTables
extends Resource
## The shades of a game's colors, as [code]emberglass lighting ART... -o night.tres[/code] writes them.

## The layout of the data that this add-on reads.
const FORMAT := 1

@export_storage var format := 0
## The colors that lamps can have. A lamp of another color takes the nearest.
@export_storage var colors := PackedColorArray()
@export_storage var band_width := 0.0
@export_storage var dither := true
@export_storage var wall_depth := 1
@export_storage var glow_color := 0
@export_storage var glow_row := 0
## Pictures, each as its width and its deflated bytes. [member shades] has one for each time of day.
@export_storage var columns := []
@export_storage var adding := []
@export_storage var grain := []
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
