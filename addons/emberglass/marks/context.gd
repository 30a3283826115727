@tool
extends RefCounted
## What a node has from those above it, and from the lighting's lists and groups.

const Context := preload("context.gd")
const Figure := preload("figure.gd")
const Mark := preload("mark.gd")

## `said` has a bit for each list that a node is in: `1 << kind` for the kinds, and then these.
const WALL := 1 << 6
const STAND_IN := 1 << 7
## Of a node that is in several lists, the first of these counts.
const KINDS: Array[Mark.Kind] = [Mark.Kind.GLOW, Mark.Kind.UNLIT, Mark.Kind.WATER, Mark.Kind.FAR, Mark.Kind.STANDING, Mark.Kind.GROUND]

## The kind of the nearest node that is listed, or ABSENT, and whether that is this node.
var kind := Mark.Kind.ABSENT
var is_named := false
var is_wall := false
var is_stand_in := false
## It is, or is under, a node that is listed as standing, or as ground.
var is_listed := false
var is_ground := false
## It is in a parallax layer, or in a canvas layer under the lighting's.
var is_far := false
## The nearest node that is y-sorted, of it and those above it, and whether that is this node.
var sorted: CanvasItem
var is_sorted := false
## It is, or is under, one of the add-on's effects, which have no footprints.
var is_effect := false
var z := 0
var material: Material
var figure: Figure


## The context of a child. `said` has the bits of the lists and groups that it is in.
func below(node: Node, said: int) -> Context:
	var next := Context.new()
	next.kind = kind
	for each in KINDS if said else []:
		if said & (1 << each) and not next.is_named:
			next.kind = each
			next.is_named = true
	next.is_wall = said & WALL or (is_wall and not said & (1 << Mark.Kind.UNLIT))
	next.is_stand_in = said & STAND_IN
	next.is_listed = said & (1 << Mark.Kind.STANDING) or (is_listed and not said & (1 << Mark.Kind.GROUND))
	next.is_ground = said & (1 << Mark.Kind.GROUND) or (is_ground and not next.is_listed)
	next.is_far = is_far or node is Parallax2D
	next.is_effect = is_effect or node is Figure.Effect
	var item := node as CanvasItem
	if not item:
		return next
	var parent := null if item.top_level else item.get_parent() as CanvasItem
	next.z = item.z_index + (z if parent and item.z_as_relative else 0)
	next.material = material if parent and item.use_parent_material else item.material
	next.is_sorted = parent and parent.y_sort_enabled
	next.sorted = item if next.is_sorted else sorted if parent else null
	next.figure = figure if parent and not next.is_sorted and not next.is_ground else null
	return next


## Whether it stands, if it has a shape to stand with.
func may_stand(is_sorted_itself := false) -> bool:
	return is_listed or ((sorted or is_sorted_itself) and z >= 0 and not (is_ground or is_wall or is_far or kind in [Mark.Kind.FAR, Mark.Kind.WATER]))
