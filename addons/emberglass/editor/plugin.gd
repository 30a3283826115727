@tool
extends EditorPlugin
## Runs [code]emberglass build[/code] when emberglass.yaml or the art changes, and shows what came of it.

## A build has ended, or could not start. [param lines] are all that it printed.
signal finished(succeeded: bool, lines: PackedStringArray)

const Command := preload("command.gd")
const BuildPanel := preload("panel.gd")
const BUILD_FILES: PackedStringArray = ["emberglass.yaml", "emberglass.yml"]
## In seconds.
const LOOK_TIME := 0.5

var _panel: BuildPanel
var _command: Command
var _lines := PackedStringArray()
var _warnings := PackedStringArray()
var _last_fault := ""
## Something may have changed. The build itself knows what is out of date, so asking too often does no harm.
var _is_due := true
var _since_look := 0.0
## When each file that the last build read was changed. Godot does not watch those that it cannot import.
var _times := {}


func _enter_tree() -> void:
	var settings := EditorInterface.get_editor_settings()
	if not settings.has_setting(Command.NODE_SETTING):
		settings.set_setting(Command.NODE_SETTING, "")
	settings.set_initial_value(Command.NODE_SETTING, "", false)
	settings.add_property_info({"name": Command.NODE_SETTING, "type": TYPE_STRING, "hint": PROPERTY_HINT_GLOBAL_FILE})
	_panel = BuildPanel.new()
	_panel.button.pressed.connect(_on_button_pressed)
	add_control_to_bottom_panel(_panel, "Emberglass")
	EditorInterface.get_resource_filesystem().filesystem_changed.connect(_on_files_changed)


func _exit_tree() -> void:
	if _command:
		_command.stop()
	EditorInterface.get_resource_filesystem().filesystem_changed.disconnect(_on_files_changed)
	remove_control_from_bottom_panel(_panel)
	_panel.free()


func _notification(what: int) -> void:
	if what == NOTIFICATION_APPLICATION_FOCUS_IN:
		_is_due = true


func _process(delta: float) -> void:
	if _command:
		_follow_command()
		return
	_since_look += delta
	if _since_look < LOOK_TIME or EditorInterface.get_resource_filesystem().is_scanning():
		return
	_since_look = 0.0
	if _is_due or _times.keys().any(func(path: String) -> bool: return _time_of(path) != _times[path]):
		_start_build()


func _on_files_changed() -> void:
	_is_due = true
	# The lighting's warning about older tables may have come or gone.
	var scene := EditorInterface.get_edited_scene_root()
	if scene:
		scene.propagate_call("update_configuration_warnings")


func _on_button_pressed() -> void:
	_last_fault = ""
	if _build_file():
		_start_build()
	else:
		_start(["init", ProjectSettings.globalize_path("res://")])


func _build_file() -> String:
	return Command.first_file(Command.folders_upward(), BUILD_FILES)


func _time_of(path: String) -> int:
	return FileAccess.get_modified_time(path) if FileAccess.file_exists(path) else 0


## Notes the times of the build file and of all that its lock lists. Those that are noted already keep theirs.
func _note_times(file: String) -> void:
	var paths := [file if file else "res://" + BUILD_FILES[0]]
	var lock := JSON.new()
	var lock_path := file.get_basename() + ".lock"
	if file and FileAccess.file_exists(lock_path) and lock.parse(FileAccess.get_file_as_string(lock_path)) == OK:
		for output: Variant in lock.data.values() if lock.data is Dictionary else []:
			for input: String in output.get("inputs", {}) if output is Dictionary else {}:
				paths.append(input if input.is_absolute_path() else file.get_base_dir().path_join(input))
	var now := int(Time.get_unix_time_from_system())
	for path: String in paths:
		# Times are in whole seconds, so a file of this very second may yet change unseen.
		_times.get_or_add(path, -1 if _time_of(path) == now else _time_of(path))


func _start_build() -> void:
	var file := _build_file()
	_is_due = false
	_times.clear()
	_note_times(file)
	_panel.button.text = "Build" if file else "Create emberglass.yaml"
	if file:
		_start(["build", file])
	else:
		_panel.show_status("This project has no emberglass.yaml, which lists its effects and the art to light.")


func _start(words: PackedStringArray) -> void:
	_command = Command.new(words)
	_lines.clear()
	_warnings.clear()
	_panel.button.disabled = true
	if _command.fault:
		_add_line(_command.fault, true)
		_finish(_command.fault)
	else:
		_panel.show_status("Building...")


func _follow_command() -> void:
	_command.check_ended()
	for stream: String in ["stderr", "stdio"]:
		for line in _command.read_lines(stream):
			_add_line(line, stream == "stderr")
	if _command.is_running:
		return
	var cause := "\n".join(_warnings) if _warnings else "The command ended with status %d." % _command.status
	_finish(cause if _command.status != 0 else "")


func _add_line(line: String, is_warning: bool) -> void:
	_lines.append(line)
	if is_warning:
		_warnings.append(line.trim_prefix("emberglass: "))
	# A build that has nothing to do prints only its count, and leaves the last one's lines in view.
	if _lines.size() == 1 and not is_warning and line.ends_with(" up to date") and not _last_fault:
		return
	if _lines.size() == 1:
		_panel.clear_log()
	_panel.add_line(line, is_warning)


## The line of each output starts with its count, as in [1/3].
func _has_written() -> bool:
	return Array(_lines).any(func(line: String) -> bool: return line.begins_with("[") or line.ends_with("is installed"))


## A scan imports the new pictures, but leaves the resources that are open as they were.
func _reload_resources() -> void:
	var written := RegEx.create_from_string(r"^\[\d+/\d+\] (.+?\.tres)")
	for found: RegExMatch in Array(_lines).map(written.search).filter(is_instance_valid):
		var path := ProjectSettings.localize_path(_build_file().get_base_dir().path_join(found.get_string(1)))
		if ResourceLoader.has_cached(path):
			ResourceLoader.load(path, "", ResourceLoader.CACHE_MODE_REPLACE)


func _finish(fault: String) -> void:
	_command = null
	_panel.button.disabled = false
	_panel.show_status(fault.get_slice("\n", 0) if fault or _lines.is_empty() else _lines[-1], not fault.is_empty())
	if fault and fault != _last_fault:
		push_error("Emberglass: " + fault)
		make_bottom_panel_item_visible(_panel)
	_last_fault = fault
	_note_times(_build_file())
	if _has_written():
		print("Emberglass: " + _lines[-1])
		_reload_resources()
		EditorInterface.get_resource_filesystem().scan()
	finished.emit(fault.is_empty(), _lines.duplicate())
