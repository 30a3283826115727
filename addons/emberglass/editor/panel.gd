@tool
extends VBoxContainer
## The editor's bottom panel: the last result, what the command printed, and a button to run it.

var button := Button.new()

var _status := Label.new()
var _log := RichTextLabel.new()


func _init() -> void:
	name = "Emberglass"
	custom_minimum_size.y = 120 * EditorInterface.get_editor_scale()
	var row := HBoxContainer.new()
	row.add_child(button)
	row.add_child(_status)
	add_child(row)
	add_child(_log)
	_status.size_flags_horizontal = SIZE_EXPAND_FILL
	_status.autowrap_mode = TextServer.AUTOWRAP_WORD_SMART
	_log.size_flags_vertical = SIZE_EXPAND_FILL
	_log.selection_enabled = true
	_log.scroll_following = true


func show_status(text: String, is_fault := false) -> void:
	_status.text = text
	_status.add_theme_color_override("font_color", _color(is_fault))


func clear_log() -> void:
	_log.clear()


## File names are shown as they are, and never read as markup.
func add_line(text: String, is_warning: bool) -> void:
	_log.push_color(_color(is_warning))
	_log.add_text(text + "\n")
	_log.pop()


func _color(is_fault: bool) -> Color:
	return EditorInterface.get_editor_theme().get_color("error_color" if is_fault else "font_color", "Editor")
