@tool
extends EditorPlugin
## Plays a developer beside the Emberglass plugin, and prints what each build showed.

var _plugin: EditorPlugin


func _ready() -> void:
	await get_tree().process_frame
	for node in get_parent().get_children():
		if node.has_signal("finished") and node is EditorPlugin:
			_plugin = node
	var setting := "emberglass/node_path"
	while _plugin._panel.button.text.is_empty():
		await get_tree().process_frame
	_report("empty", _plugin._panel._status.text)
	_plugin._panel.button.pressed.emit()
	await _until("init", "written for")
	await _until("first", " built")
	while not ResourceLoader.exists("res://fx/torch.png") or EditorInterface.get_resource_filesystem().is_scanning():
		await get_tree().process_frame
	await _until("settled", "3 up to date")
	var torch: SpriteFrames = load("res://fx/torch.tres")
	_report("frames", str(torch.get_frame_count("torch")))

	var lighting: Node = load("res://addons/emberglass/lighting.gd").new()
	lighting.tables = load("res://fx/night.tres")
	_report("fresh", "".join(lighting._get_configuration_warnings()))
	DirAccess.copy_absolute("res://.other.png", "res://art/hero.png")
	_report("stale", "".join(lighting._get_configuration_warnings()))
	await _until("art", "1 built")
	await _until("settled", "3 up to date")
	_report("rebuilt", "".join(lighting._get_configuration_warnings()))
	lighting.free()

	_write("outputs:\n  fx/torch.tres: { preset: torch, frames: 4, size: 16x16 }\n")
	await _until("shorter", "1 built")
	await _until("imported", "1 up to date")
	var frame: AtlasTexture = torch.get_frame_texture("torch", 0)
	_report("reloaded", "%d %s" % [torch.get_frame_count("torch"), frame.atlas.get_size()])

	_write("outputs:\n  fx/[b]$HOME.gif: { preset: torhc }\n")
	await _until("fault", "torhc")
	_write("outputs:\n  fx/[b]$HOME.gif: { preset: torch }\n")
	await _until("mended", "1 built")

	EditorInterface.get_editor_settings().set_setting(setting, "/no/such/node")
	_write("outputs:\n")
	await _until("no node", "Node.js")
	get_tree().quit()


func _write(text: String) -> void:
	FileAccess.open("res://emberglass.yaml", FileAccess.WRITE).store_string(text)


func _until(step: String, wanted: String) -> void:
	while not wanted in "\n".join((await _plugin.finished)[1]):
		pass
	_report(step, _plugin._panel._status.text + "\n" + _plugin._panel._log.get_parsed_text())


func _report(step: String, text: String) -> void:
	print("STEP ", JSON.stringify([step, text]))
