@tool
extends RefCounted
## The sun in one frame, as the whole numbers that sun.gdshaderinc works with.

const Kit := preload("kit.gd")
const Stage := preload("stage.gd")
const Sunlight := preload("sunlight.gd")

## How far a shadow goes for each row of height, in 256ths.
var step: Vector2i
var most_rise := 0

var _kit: Kit
var _cover := 0
var _drift: Vector2i


## Null if it casts nothing now. Before noon, the time of day is below 0.
static func of(sun: EmberglassSun, kit: Kit, time_of_day: float, time: float, tallest: int) -> Sunlight:
	var rules := kit.numbers
	var hour := minf(absf(time_of_day), 1)
	var ambient := kit.tables.ambient_at(hour) if kit.tables.ambients else 0.0
	if ambient <= rules.NIGHTFALL:
		return null
	var is_rising := kit.tables.ambient_at(hour + 0.001) > kit.tables.ambient_at(hour - 0.001)
	var low := clampf((1 - ambient) / (1 - rules.NIGHTFALL), 0, 1)
	var swing: float = rules.DAWN_SWING if is_rising != (time_of_day < 0) else rules.DUSK_SWING
	var angle := deg_to_rad(rules.NOON_ANGLE + swing * sqrt(low) if is_nan(sun.angle) else sun.angle)
	var length: float = rules.NOON_LENGTH + rules.GROWTH * low if is_nan(sun.length) else clampf(sun.length, 0, rules.LONGEST_SHADOW)
	var light := Sunlight.new()
	light.step = Vector2i(floori(256 * length * sin(angle) + 0.5), floori(-256 * length * cos(angle) + 0.5))
	light.most_rise = mini(tallest, rules.MOST_RISE)
	light._kit = kit
	light._cover = roundi(256 * sun.clouds)
	light._drift = -Vector2i(floori(time * rules.WIND_X), floori(time * rules.WIND_Y))
	return light


## A view, and all that can shade it.
func reach_of(view: Rect2i) -> Rect2i:
	var furthest := -Vector2i((Vector2(step) * most_rise / 256).round()) - Vector2i(0, most_rise)
	return view.merge(Rect2i(view.position + furthest, view.size).grow(1))


func give_to(stage: Stage, view: Rect2i) -> void:
	var rules := _kit.numbers
	var spread := clampi((absi(step.x) >> 1) - absi(step.y), 0, rules.MOST_SPREAD)
	var side := 0 if absi(step.x) < rules.LEAST_RIM_STEP else -signi(step.x)
	stage.give(&"sun_steps", Vector4i(step.x, step.y, spread, int(absi(step.y) > 512)))
	stage.give(&"sun_rules", Vector4i(side, most_rise, _kit.tables.shade_row, _kit.tables.rim_row))
	stage.give(&"clouds", _kit.texture(&"clouds"))
	stage.give(&"sky", Vector3i(view.position.x + _drift.x, view.position.y + _drift.y, _cover))
