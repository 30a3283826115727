# An editor plugin. It saves what the editor shows of the demo, and the warnings that a CanvasModulate brings.
@tool
extends EditorPlugin


func wait(frames: int) -> void:
	for frame in frames:
		EditorInterface.get_base_control().queue_redraw()
		await RenderingServer.frame_post_draw


func note_warnings(node: Node) -> void:
	if node.name == "Lighting":
		FileAccess.open("warnings.txt", FileAccess.WRITE).store_string("\n".join(node._get_configuration_warnings()))


func _ready() -> void:
	if DisplayServer.get_name() == "headless":
		return
	# The 3D view is slow without a GPU.
	EditorInterface.set_main_screen_editor("2D")
	await get_tree().process_frame
	while EditorInterface.get_resource_filesystem().is_scanning():
		await get_tree().create_timer(0.2).timeout
	await wait(2)
	EditorInterface.open_scene_from_path("res://godot/game.tscn")
	await wait(2)
	var game := EditorInterface.get_edited_scene_root()
	get_tree().node_configuration_warning_changed.connect(note_warnings)
	game.add_child(CanvasModulate.new())
	await wait(3)
	EditorInterface.get_editor_viewport_2d().get_texture().get_image().save_png("editor.png")
	EditorInterface.save_scene_as("res://saved.tscn", false)
	get_tree().quit()
