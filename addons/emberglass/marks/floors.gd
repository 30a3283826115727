@tool
extends RefCounted
## Finds a floor that is y-sorted, so that it does not stand: the first tile layer, if the last sorted one sorts apart.

const Item := preload("item.gd")


## The node of such a floor, among the items of all tile layers, or null.
static func among(items: Array) -> Node:
	var layers := items.filter(func(item: Item) -> bool: return not item.context.is_far and not item.context.is_stand_in)
	layers.sort_custom(_is_before)
	var sorted := layers.filter(func(item: Item) -> bool: return item.node.y_sort_enabled)
	if not sorted or sorted[0] != layers[0]:
		return null
	var first: Item = sorted[0]
	var last: Item = sorted[-1]
	if _sorter_of(first.node) != _sorter_of(last.node):
		# No one walks among the tiles of a floor.
		return null if _sorter_of(first.node).find_children("", "CharacterBody2D", true, false) else _sorter_of(first.node)
	return first.node if first.context.z < last.context.z else null


static func _is_before(item: Item, other: Item) -> bool:
	return other.node.is_greater_than(item.node) if item.context.z == other.context.z else item.context.z < other.context.z


static func _sorter_of(node: CanvasItem) -> CanvasItem:
	var parent := node.get_parent() as CanvasItem
	return _sorter_of(parent) if parent and parent.y_sort_enabled else node
