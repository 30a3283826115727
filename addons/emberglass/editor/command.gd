@tool
extends RefCounted
## Finds Node and the emberglass package, and runs one command without holding up the editor.

## In the editor's settings, since it differs from one machine to the next.
const NODE_SETTING := "emberglass/node_path"
const SCRIPT := "node_modules/emberglass/dist/cli/emberglass.cjs"
const NO_NODE := "Node.js was not found, so emberglass.yaml is not built. Install it from https://nodejs.org, or give its path in Editor Settings > Emberglass > Node Path. What was built before still works."
const NO_PACKAGE := "The emberglass command was not found, so emberglass.yaml is not built. Install its package with npm, in this project or with -g. What was built before still works."

## Why it could not be started.
var fault := ""
## Known once [method read_lines] has seen it end.
var status := -1
var is_running := false

var _process := {}
## The bytes of each stream since its last whole line.
var _unread := {"stdio": PackedByteArray(), "stderr": PackedByteArray()}


func _init(words: PackedStringArray) -> void:
	var node := _find_node()
	var script := _find_script(node)
	if node.is_empty() or script.is_empty():
		fault = NO_NODE if node.is_empty() else NO_PACKAGE
		return
	# Unlike OS.execute, this starts no shell.
	_process = OS.execute_with_pipe(node, PackedStringArray([script]) + words, false)
	is_running = not _process.is_empty()
	if not is_running:
		fault = "%s could not be started." % node


## The whole lines that one of its streams, "stdio" or "stderr", has given since the last call.
func read_lines(stream: String) -> PackedStringArray:
	var pipe: FileAccess = _process[stream]
	var bytes: PackedByteArray = _unread[stream] + pipe.get_buffer(pipe.get_length())
	var end := bytes.rfind(10) + 1
	_unread[stream] = bytes.slice(end)
	return bytes.slice(0, end).get_string_from_utf8().split("\n", false)


## Call this before the last [method read_lines], so that nothing is printed after that.
func check_ended() -> void:
	if is_running and not OS.is_process_running(_process.pid):
		is_running = false
		status = OS.get_process_exit_code(_process.pid)


func stop() -> void:
	check_ended()
	if is_running:
		OS.kill(_process.pid)
		is_running = false


## The project's folder, and each one above it.
static func folders_upward() -> PackedStringArray:
	var folders := PackedStringArray([ProjectSettings.globalize_path("res://").trim_suffix("/")])
	while not folders[-1].get_base_dir() in ["", folders[-1]]:
		folders.append(folders[-1].get_base_dir())
	return folders


static func first_file(folders: PackedStringArray, names: PackedStringArray) -> String:
	for folder in folders:
		for name in names:
			if FileAccess.file_exists(folder.path_join(name)):
				return folder.path_join(name).simplify_path()
	return ""


static func _search_path() -> PackedStringArray:
	var listed := OS.get_environment("PATH").replace("\\", "/").split(";" if OS.has_feature("windows") else ":", false)
	# An editor that was started from the desktop does not have the shell's PATH.
	var home := OS.get_environment("HOME")
	var others := PackedStringArray([home + "/.volta/bin"])
	if OS.has_feature("macos"):
		others += PackedStringArray(["/opt/homebrew/bin", "/usr/local/bin"])
	var nvm := home + "/.nvm/versions/node"
	var versions := Array(DirAccess.get_directories_at(nvm)) if DirAccess.dir_exists_absolute(nvm) else []
	versions.sort_custom(func(a: String, b: String) -> bool: return a.naturalnocasecmp_to(b) > 0)
	for version: String in versions:
		others.append(nvm.path_join(version).path_join("bin"))
	return listed + others


static func _find_node() -> String:
	var chosen: String = EditorInterface.get_editor_settings().get_setting(NODE_SETTING)
	if chosen:
		return chosen if FileAccess.file_exists(chosen) else ""
	return first_file(_search_path(), ["node.exe" if OS.has_feature("windows") else "node"])


## The project's own copy comes first. A global one is beside its command on Windows, and under lib elsewhere.
static func _find_script(node: String) -> String:
	var own := first_file(folders_upward(), [SCRIPT])
	var folders := PackedStringArray([node.get_base_dir()]) + _search_path()
	return own if own else first_file(folders, [SCRIPT, "../lib/" + SCRIPT])
