# One lamp among a tile with an occlusion polygon, a light occluder and an animated sprite. It saves the screen, and
# again once they are freed.
extends SceneTree


func square(side: float) -> OccluderPolygon2D:
	var occluder := OccluderPolygon2D.new()
	occluder.polygon = [Vector2.ZERO, Vector2(side, 0), Vector2(side, side), Vector2(0, side)]
	return occluder


func tile_layer() -> TileMapLayer:
	var layer := TileMapLayer.new()
	var atlas := TileSetAtlasSource.new()
	atlas.texture = load("hall.png")
	layer.tile_set = TileSet.new()
	layer.tile_set.add_occlusion_layer()
	layer.tile_set.add_source(atlas, 0)
	for tile: Vector2i in [Vector2i.ZERO, Vector2i.RIGHT]:
		atlas.create_tile(tile)
	atlas.get_tile_data(Vector2i.ZERO, 0).set_occluder_polygons_count(0, 1)
	atlas.get_tile_data(Vector2i.ZERO, 0).set_occluder_polygon(0, 0, square(6))
	layer.set_cell(Vector2i(1, 1), 0, Vector2i.ZERO)
	layer.set_cell(Vector2i(2, 1), 0, Vector2i.RIGHT)
	return layer


func save(name: String) -> void:
	await RenderingServer.frame_post_draw
	root.get_texture().get_image().save_png(name)
	await process_frame


func _initialize() -> void:
	var hall := Sprite2D.new()
	hall.texture = load("hall.png")
	hall.centered = false
	var occluder := LightOccluder2D.new()
	occluder.occluder = square(5)
	occluder.position = Vector2(60, 30)
	var frame := AtlasTexture.new()
	frame.atlas = hall.texture
	frame.region = Rect2(8, 8, 8, 4)
	var sprite := AnimatedSprite2D.new()
	sprite.sprite_frames = SpriteFrames.new()
	sprite.sprite_frames.add_frame("default", frame)
	sprite.position = Vector2(40, 56)
	var walls := Node2D.new()
	walls.visible = false
	for wall: Node2D in [tile_layer(), occluder, sprite]:
		walls.add_child(wall)
	var lamp := EmberglassLamp.new()
	lamp.position = Vector2(44, 40)
	var lighting := EmberglassLighting.new()
	lighting.tables = load("night.tres")
	lighting.walls = [walls]
	for node: Node in [hall, walls, lamp, lighting]:
		root.add_child(node)
	await save("walls.png")
	walls.free()
	await save("open.png")
	lamp.hide()
	await save("dark.png")
	lighting.free()
	await save("day.png")
	quit()
