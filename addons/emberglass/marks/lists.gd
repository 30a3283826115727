@tool
extends RefCounted
## What the lighting's lists and the groups say of the game's nodes.

const Context := preload("context.gd")
const Mark := preload("mark.gd")

## Each list's bit. Its group's name is `emberglass_` and its own.
const BITS := {
	&"ground": 1 << Mark.Kind.GROUND,
	&"standing": 1 << Mark.Kind.STANDING,
	&"far": 1 << Mark.Kind.FAR,
	&"unlit": 1 << Mark.Kind.UNLIT,
	&"glows": 1 << Mark.Kind.GLOW,
	&"water": 1 << Mark.Kind.WATER,
	&"walls": Context.WALL,
}
const WALLS_AND_GLOWS := Context.WALL | 1 << Mark.Kind.GLOW

## The bits of each node that is in any.
var said := {}
## The same for walls and glows alone.
var walls_and_glows := {}

var _last := []
## The ids of listed nodes that are not in the tree.
var _outside := {}


## Returns the nodes of which something else is said now.
func follow(lighting: Node) -> Array:
	var lists := []
	for list: StringName in BITS:
		lists.append(lighting.get(list))
		lists.append(lighting.get_tree().get_nodes_in_group("emberglass_" + list))
	if lists == _last:
		return []
	_last = lists.duplicate(true)
	var before := said
	said = {}
	walls_and_glows = {}
	_outside = {}
	var bits := BITS.values()
	for index in lists.size():
		for node: Variant in lists[index]:
			if is_instance_valid(node) and not (node as Node).is_inside_tree():
				_outside[node.get_instance_id()] = true
			elif is_instance_valid(node):
				said[node] = said.get(node, 0) | bits[index >> 1]
				if said[node] & WALLS_AND_GLOWS:
					walls_and_glows[node] = said[node] & WALLS_AND_GLOWS
	return before.merged(said).keys().filter(func(node: Variant) -> bool: return before.get(node) != said.get(node))


## A node is leaving or entering the tree.
func reconsider(node: Node, is_leaving: bool) -> void:
	if said.erase(node) if is_leaving else node.get_instance_id() in _outside:
		walls_and_glows.erase(node)
		_last = []
