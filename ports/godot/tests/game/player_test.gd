extends "../case.gd"
## The node as a game's scripts use it.


class Thrown:
	extends GaitPlayer

	var physics_frames := 0

	func _ready() -> void:
		launch(Vector3.UP * 20)

	func _physics_process(_delta: float) -> void:
		physics_frames += 1


func test_every_bundled_style_plays() -> void:
	add_floor()
	var files := DirAccess.get_files_at("res://addons/gait/scripts/styles")
	expect(files.size() > 15, "only %d styles are there" % files.size())
	Engine.print_to_stdout = false # one of them logs every touch
	for file in files:
		var player := add_player(file.get_basename())
		player.drives_camera = true
		player.feed({"move_x": 0.7, "move_y": 0.7, "fire": true})
		await seconds(1)
		expect_equal(player.error, "", file)
		expect(player.position.length() > 0.5, "%s stayed at %s" % [file, player.position])
		player.free()
	Engine.print_to_stdout = true


func test_signals_tell_of_a_jump() -> void:
	var ground := add_floor()
	var player := add_player("adventurer")
	await seconds(0.2)
	var moves := record(player.move_changed)
	var landings := record(player.landed)
	var takeoffs := record(player.left_ground)
	var sounds := record(player.sounded)
	var touched := record(player.touch_began)
	var left := record(player.touch_ended)
	player.feed({"jump": true})
	await seconds(1.2)
	expect_equal(moves, ["jump", ""], "the moves")
	expect_equal([takeoffs.size(), landings.size()], [1, 1], "the count of take-offs and landings")
	expect_near(landings[0], sqrt(2 * 34 * 1.6), 1, "the landing's speed")
	expect_equal(sounds, ["jump", "land"], "the sounds")
	expect_equal([left, touched], [[ground], [ground]], "what it left and touched")
	player.feed({"roll": true})
	await frames(3)
	player.position.x = 5
	player.style = "classic"
	await frames(3)
	expect_equal(moves.slice(2), ["roll", ""], "the moves across a teleport and a swap")


func test_it_and_an_area_see_each_other() -> void:
	add_floor()
	var area: Area3D = add_body(Area3D.new(), box(2, 2, 2), Vector3(0, 1.5, -3))
	var player := add_player("adventurer")
	var signals := [area.body_entered, area.body_exited, player.area_entered, player.area_exited]
	var seen := signals.map(record)
	player.feed({"move_y": 1})
	await seconds(1.2)
	expect_equal(seen, [[player], [player], [area], [area]], "what was seen")


func test_crouching_takes_it_out_of_an_area_overhead() -> void:
	add_floor()
	var area: Area3D = add_body(Area3D.new(), box(2, 0.2, 2), Vector3(0, 1.65, 0))
	var player := add_player("classic")
	await seconds(0.2)
	expect(area.overlaps_body(player), "standing, it is not seen")
	player.feed({"crouch": true})
	await seconds(0.6)
	expect(not area.overlaps_body(player), "crouched, it is seen")


func test_a_box_shaped_style_is_a_box_that_never_turns() -> void:
	add_floor()
	var corner: Area3D = add_body(Area3D.new(), box(0.06, 1, 0.06), Vector3(0.46, 1, 0.46))
	var player := add_player("quake")
	player.feed({"yaw": 45})
	await seconds(0.3)
	expect_near(player.rotation_degrees.y, 45, 0.01, "the yaw")
	expect(corner.overlaps_body(player), "the box's corner is not seen")
	player.style = "classic"
	await seconds(0.3)
	expect(not corner.overlaps_body(player), "a capsule has a corner")


func test_a_duplicate_is_one_more_player() -> void:
	add_floor()
	var first := add_player("adventurer")
	first.set_param("run_speed", 2)
	await frames(3)
	var second: GaitPlayer = first.duplicate()
	second.position.x = 5
	add_child(second)
	second.feed({"move_y": 1})
	await seconds(1)
	expect_equal(second.get_child_count(true), first.get_child_count(true), "its count of parts")
	expect_near(second.velocity.z, -2, 0.01, "its speed")
	expect_near(first.position, Vector3.ZERO, 0.03, "the first's position")


func test_sounds_are_played_and_can_be_replaced() -> void:
	add_floor()
	var player := add_player("adventurer", Vector3.RIGHT)
	player.plays_sounds = true
	await seconds(0.2)
	player.feed({"jump": true})
	await frames(2)
	var voice: AudioStreamPlayer3D = _voices(player)[0]
	expect(voice.playing, "the jump is not heard")
	expect_near(voice.stream.get_length(), 0.2, 0.001, "the jump's length")
	expect(Array(voice.stream.data).max() > 0, "the jump is silence")
	expect_near(voice.global_position, Vector3.RIGHT, 0.2, "its place")
	var thud := AudioStreamWAV.new()
	thud.data = PackedByteArray([0, 99, 0, 0])
	player.sounds = {"land": thud}
	await seconds(1.2)
	var streams := _voices(player).map(func(each: Node) -> AudioStream: return each.stream)
	expect(thud in streams, "the landing was not replaced")


func test_a_style_plays_a_file_beside_it() -> void:
	var player := add_player("res://styles/probe.lua")
	player.plays_sounds = true
	player.feed({"wave": true})
	await frames(3)
	expect_equal(_voices(player)[0].stream.resource_path, "res://styles/wave.wav", "the sound")


func test_it_is_teleported_turned_launched_and_respawned() -> void:
	add_floor()
	var player := add_player("adventurer", Vector3(1, 0, 2))
	var respawns := record(player.respawned)
	await frames(5)
	player.position = Vector3(20, 0, 0)
	player.rotation_degrees.y = 90
	player.feed({"move_y": 1})
	await seconds(0.5)
	expect_near(player.position, Vector3(17.2, 0, 0), 0.3, "the position")
	player.feed({})
	player.launch(Vector3(0, 15, 0))
	await seconds(0.4)
	expect(player.position.y > 3, "it rose only to %s" % player.position)
	player.position = Vector3(500, -499, 0)
	await seconds(1)
	expect_near(player.position, Vector3(1, 0, 2), 0.03, "the position after a fall")
	expect_equal(respawns.size(), 1, "the respawn count")


func test_a_script_may_extend_it() -> void:
	var player := Thrown.new()
	add_child(player)
	await seconds(0.3)
	expect(player.position.y > 2, "it rose only to %s" % player.position)
	expect(player.physics_frames > 10, "its own _physics_process did not run")


func test_a_handler_may_take_it_out_of_the_scene() -> void:
	add_floor()
	var player := add_player("arena", Vector3.UP)
	player.landed.connect(remove_child.bind(player).unbind(1), CONNECT_ONE_SHOT)
	await seconds(1)
	expect(not player.is_inside_tree(), "it never landed")
	add_child(player)
	player.feed({"move_y": 1})
	await seconds(0.5)
	expect(player.position.z < -1, "put back, it got only to %s" % player.position)


func test_a_handler_may_take_another_player_out_of_the_scene() -> void:
	add_floor()
	var first := add_player("classic")
	for event: Signal in [first.ticking, first.ticked]:
		var second := add_player("classic", Vector3.RIGHT * 5)
		await frames(3)
		event.connect(remove_child.bind(second), CONNECT_ONE_SHOT)
		await frames(3)
		expect(not second.is_inside_tree(), "it was not taken out")
		second.free()


func test_it_stays_put_while_time_stands_still() -> void:
	add_floor()
	var player := add_player("classic")
	player.feed({"move_y": 1})
	await frames(10)
	Engine.time_scale = 0
	var place := player.position
	await frames(5)
	Engine.time_scale = 1
	expect_equal(player.position, place, "the position")


func test_it_waits_while_the_game_is_paused() -> void:
	var player := add_player("classic")
	await frames(5)
	get_tree().paused = true
	var place := player.position
	await frames(20)
	get_tree().paused = false
	expect_equal(player.position, place, "the position")
	await frames(5)
	expect(player.position.y < place.y, "it did not go on falling")


func test_a_state_machine_follows_the_clip() -> void:
	add_floor()
	var machine := AnimationNodeStateMachine.new()
	for state: String in ["idle", "run", "jump"]:
		machine.add_node(state, _clip())
	var player := add_player("adventurer")
	var playback: Object = _add_tree(player, machine).get("parameters/playback")
	for step: Array in [[{}, &"idle"], [{"move_y": 1}, &"run"], [{"jump": true}, &"jump"]]:
		player.feed(step[0])
		await seconds(0.25)
		expect_equal(playback.get_current_node(), step[1], "the state")


func test_values_reach_what_has_their_name_in_a_tree() -> void:
	var moods := AnimationNodeTransition.new()
	var machine := AnimationNodeStateMachine.new()
	var way := AnimationNodeStateMachineTransition.new()
	way.advance_condition = &"is_lit"
	machine.add_node("glow", _clip())
	machine.add_transition("Start", "glow", way)
	var graph := AnimationNodeBlendTree.new()
	graph.add_node("waves", AnimationNodeBlendSpace1D.new())
	graph.add_node("lamp", machine)
	graph.add_node("mood", moods)
	for mood: String in ["calm", "wild"]:
		moods.add_input(mood)
		graph.add_node(mood, _clip())
		graph.connect_node("mood", moods.get_input_count() - 1, mood)
	graph.connect_node("output", 0, "mood")

	var player := add_player("res://styles/probe.lua")
	var tree := _add_tree(player, graph)
	player.set_param("mood", "wild")
	player.feed({"wave": true})
	await frames(5)
	expect_equal(tree.get("parameters/waves/blend_position"), 1.0, "the blend")
	expect_equal(tree.get("parameters/lamp/conditions/is_lit"), true, "the condition")
	expect_equal(tree.get("parameters/mood/current_state"), "wild", "the transition")


func _voices(player: GaitPlayer) -> Array[Node]:
	return player.find_children("*", "AudioStreamPlayer3D", true, false)


func _clip() -> AnimationNodeAnimation:
	var node := AnimationNodeAnimation.new()
	node.animation = "any"
	return node


func _add_tree(player: GaitPlayer, root: AnimationRootNode) -> AnimationTree:
	var library := AnimationLibrary.new()
	library.add_animation("any", Animation.new())
	var tree := AnimationTree.new()
	tree.add_animation_library("", library)
	tree.tree_root = root
	player.add_child(tree)
	return tree
