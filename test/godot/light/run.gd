# Runs every test_ method of the scripts beside it, or those that are named, and writes what each found to found.json.
extends SceneTree


func _initialize() -> void:
	await process_frame
	var only := OS.get_cmdline_user_args()
	var found := {}
	for script: String in ["town", "yard", "kinds", "masks", "views", "lamps", "air"]:
		var suite: RefCounted = load(script + ".gd").new()
		for method in suite.get_method_list():
			if method.name.begins_with("test_") and (not only or method.name.trim_prefix("test_") in only):
				suite.set_up(self)
				await suite.call(method.name)
				found[method.name] = suite.tear_down()
	FileAccess.open("found.json", FileAccess.WRITE).store_string(JSON.stringify(found))
	quit()
