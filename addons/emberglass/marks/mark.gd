@tool
extends RefCounted
## The numbers that marks.gdshaderinc takes.

## What a pixel is. A standing pixel is ground with a height. What is ABSENT leaves what is under it as it was.
enum Kind { ABSENT = -1, GROUND, STANDING, FAR, UNLIT, GLOW, WATER }
## Where a pixel finds its foot.
enum Feet { NONE, AT_POINT, BY_CELL, BY_SORT_ORIGIN, IN_UV }
## What of a thing stops a lamp's light. An OUTLINE is a standing thing's own occluder.
enum Stops { NOTHING, WALL, FOOTPRINT, OUTLINE }
## What one of the add-on's viewports asks of the game's shaders.
enum Pass { KINDS = 1, WALLS, FOOTPRINTS, NORMALS }

## Godot's editor offers 20 visibility layers. The add-on takes the other 12: these two, and one for each view.
const GAME_LAYERS := (1 << 20) - 1
const WALLS_LAYER := 1 << 20
const FOOTPRINTS_LAYER := 1 << 21
const FIRST_VIEW_LAYER := 1 << 22
const MOST_VIEWS := 10
const VIEW_LAYERS := ((1 << MOST_VIEWS) - 1) * FIRST_VIEW_LAYER

var kind := Kind.GROUND
var feet := Feet.NONE
var stops := Stops.NOTHING
## The rows of its thing's footprint.
var depth := 0
## The origin of its thing in its own coordinates, and how many pixels of the art below that the foot is.
var foot := Vector3.ZERO
## A standing tile layer's id, since each has a table of its own.
var layer := 0
## Only the add-on's viewports draw it.
var is_unseen := false
var has_relief := false


func key() -> Array:
	return [kind, feet, stops, depth, foot, layer, is_unseen, has_relief]
