@tool
@icon("icon.svg")
class_name GaitPlayer
extends CharacterBody3D
## A character that a Gait style moves through the scene's own collision shapes.
##
## Its origin is at its feet. It brings its own shape, and a figure and a camera if it has none.
## Set its position to teleport it. Its [member CharacterBody3D.velocity] is only for reading: use
## [method launch] to throw it, and [member grounded] in place of [code]is_on_floor()[/code].

## A tick is about to run. This is the time to [method feed] it.
signal ticking
## A tick has run. There are [method get_rate] of them in a second, whatever Godot's physics rate.
signal ticked
## It has landed, falling at [param speed] metres a second.
signal landed(speed: float)
signal left_ground
## One of the style's moves, such as "roll", has taken over. An empty name is none.
signal move_changed(current: String, previous: String)
signal area_entered(area: Area3D)
signal area_exited(area: Area3D)
## It has begun to touch something solid, the ground included.
signal touch_began(node: Node3D)
signal touch_ended(node: Node3D)
## The style asks for a sound: a name such as "jump", "land" or "footstep", or a file's path.
## It comes whether or not [member plays_sounds] is on.
signal sounded(sound: String, at: Vector3, volume: float, pitch: float)
signal respawned
## A script was saved, and the game has taken it up.
signal reloaded
## A script is broken. The message is "file:line: cause".
signal failed(message: String)

const Animator := preload("player/animator.gd")
const Appearance := preload("player/appearance.gd")
const Audio := preload("player/audio.gd")
const Description := preload("player/description.gd")
const Files := preload("files.gd")
const InputSource := preload("player/input_source.gd")
const Placement := preload("player/placement.gd")
const Push := preload("player/push.gd")
const Tuning := preload("player/tuning.gd")
const View := preload("player/view.gd")
const World := preload("world/world.gd")

## One of Gait's styles, or a Lua file such as [code]res://hero.lua[/code].
@export var style := "adventurer":
	set(value):
		style = value
		_playing = ""
		_restyle()
## One of the style's named sets of values. Those that you tune here go on top of it.
@export var preset := "":
	set(value):
		preset = value
		_restyle()

@export_group("Input")
## Off, it does only what you [method feed] it.
@export var reads_input := true
## Goes before the name of each action, such as [code]p2_[/code]. It turns the default keys off.
@export var action_prefix := ""
## Maps Gait's names for actions to those in your input map, such as "jump" to "ui_accept".
@export var action_names: Dictionary[String, StringName] = {}

@export_group("Camera")
## Off, it leaves cameras and the mouse alone, and "forward" is where the viewport's camera looks.
@export var drives_camera := true
## Left empty, it is the viewport's camera, or a new one.
@export var camera: Camera3D
## One of Gait's cameras, or a Lua file. Left empty, it is the style's own.
@export var camera_style := "":
	set(value):
		camera_style = value
		_restyle()

@export_group("Sound")
## Off, the style is silent, and only [signal sounded] tells of its sounds.
@export var plays_sounds := true
## Replaces the style's sounds, such as "jump", "land" or "footstep". An empty stream is silence.
@export var sounds: Dictionary[String, AudioStream] = {}
@export var sound_bus := &"Master"

@export_group("Body")
## Hidden when the camera is inside it. Left empty, it is the first child with something to draw,
## or else Gait's figure.
@export var model: Node3D:
	set(value):
		model = value
		_choose_model()
## Gets the [member animator]'s values. Left empty, it is the first one below this node.
@export var animation_tree: AnimationTree:
	set(value):
		animation_tree = value
		_choose_model()
## How hard it pushes a rigid body that its style does not push.
@export_range(0, 2000, 1, "or_greater", "suffix:N") var push_force := 400.0
## It respawns if it falls below this height.
@export_custom(PROPERTY_HINT_NONE, "suffix:m") var respawn_below := -500.0

var grounded := false
## What it stands on, or null.
var ground: Node3D
## The style's running move, or empty.
var move := ""
## What is wrong with its scripts, or empty.
var error := ""

## [code]move_speed[/code], [code]vertical_speed[/code], [code]grounded[/code], [code]move[/code],
## [code]clip[/code], and whatever the style gives to [code]player.animator:set[/code].
var animator: Dictionary:
	get:
		return _animator.values

var _tuning := Tuning.new()
var _wanted: Description # of the style that is asked for, which may be broken
var _animator := Animator.new()
var _appearance := Appearance.new()
var _source := InputSource.new()
var _view := View.new()
var _placement: Placement # once it is ready
var _audio: Audio # once it is in a game

var _world: World # while it plays
var _number := 0 # in the world's host
var _playing := "" # the style that the host has
var _cannot_start := false # until a script is saved
var _spawn: Variant # a Transform3D, once it has played


# Not _ready and the rest, which a script that extends this one would replace.
func _notification(what: int) -> void:
	match what:
		NOTIFICATION_POST_ENTER_TREE: # just before _ready, which may then use it
			_set_up()
		NOTIFICATION_PHYSICS_PROCESS:
			_physics_frame(get_physics_process_delta_time())
		NOTIFICATION_PROCESS:
			_frame(get_process_delta_time())
		NOTIFICATION_EXIT_TREE, NOTIFICATION_DISABLED:
			_leave()
			_view.release()
		NOTIFICATION_CHILD_ORDER_CHANGED when _placement != null:
			_choose_model.call_deferred()


## Gives it input, which holds until it is next fed: "move_x" and "move_y" from -1 to 1, "yaw" and
## "pitch" in degrees, and true for each action that is held.
## It counts only while [member reads_input] is off.
func feed(input: Dictionary) -> void:
	_source.feed(input)


## Throws it, as a jump pad does.
func launch(speed: Vector3) -> void:
	if _join():
		_check(_world.host.launch_player(_number, speed))


## Sends it back to its spawn, and starts its style again.
func respawn() -> void:
	if _join():
		_check(_world.host.respawn_player(_number))


## Moves its spawn, which starts as the place where it first played.
func set_spawn(place: Transform3D) -> void:
	_spawn = place
	if _world:
		_check(_world.host.set_spawn(_number, place.origin, Placement.yaw_of(place.basis)))


## Plays one of [member sounds], one of Gait's such as "checkpoint", or a file. With no Vector3
## for [param at], it is heard everywhere.
func play_sound(sound: String, at: Variant = null, volume := 1.0, pitch := 1.0) -> void:
	if _join():
		var stream := sounds[sound] if sounds.has(sound) else _audio.find(sound, _world.host)
		if stream:
			_audio.play(stream, sound_bus, at, volume, pitch)


## Tunes a parameter, such as "run_speed" or "camera.fov". False if there is none, or it is refused.
func set_param(param: String, value: Variant) -> bool:
	return _tune(Tuning.property_for(param), value)


func get_param(param: String) -> Variant:
	return _tuning.value_of(Tuning.property_for(param))


## What the script says of a property such as "params/run_speed".
func get_param_tip(property: String) -> String:
	return _tuning.params.get(property, {}).get("tip", "")


## A number, boolean, text or vector in the style's [code]player.state[/code], such as "rise" or
## "move_state.time". Null if there is none.
func get_state(path: String) -> Variant:
	return _world.host.get_state_value(_number, path) if _world else null


## The style's ticks in a second.
func get_rate() -> float:
	return _tuning.description.rate


func _get_property_list() -> Array[Dictionary]:
	return _tuning.property_list()


func _get(property: StringName) -> Variant:
	return _tuning.value_of(property) if Tuning.is_param(property) else null


func _set(property: StringName, value: Variant) -> bool:
	if Tuning.is_param(property):
		_tune(property, value)
	return Tuning.is_param(property)


func _property_can_revert(property: StringName) -> bool:
	return _tuning.params.has(property)


func _property_get_revert(property: StringName) -> Variant:
	return _tuning.untuned(property)


func _validate_property(property: Dictionary) -> void:
	if not Engine.is_editor_hint():
		# A scene that a game packs would keep one empty dictionary for both of ours, of one type.
		if property.name == "sounds" and sounds.is_empty():
			property.usage &= ~PROPERTY_USAGE_STORAGE
		return
	var offers := []
	match property.name:
		"style":
			offers = Files.scripts_for("styles")
		"camera_style":
			offers = Files.scripts_for("cameras")
		"preset":
			offers = _tuning.description.presets
		_:
			return
	property.hint = PROPERTY_HINT_ENUM_SUGGESTION
	property.hint_string = ",".join(offers)


func _get_configuration_warnings() -> PackedStringArray:
	return [error] if error else []


func _set_up() -> void:
	if _placement:
		return
	_placement = Placement.new(self)
	_restyle()
	set_process(true)
	if Engine.is_editor_hint():
		return
	_source.mouse = InputSource.Mouse.new()
	add_child(_source.mouse, false, INTERNAL_MODE_FRONT)
	_audio = Audio.new()
	add_child(_audio, false, INTERNAL_MODE_FRONT)
	set_physics_process(true)
	# After the scripts that move platforms, or feed it.
	if process_physics_priority == 0:
		process_physics_priority = 100


func _choose_model() -> void:
	if _placement:
		var has_model := is_instance_valid(model)
		var has_tree := is_instance_valid(animation_tree)
		var tree := animation_tree if has_tree else null
		var height: float = _tuning.description.size.height
		_appearance.choose(self, model if has_model else null, tree, height)


## Reads the scripts again, and brings a game that is running into line with them.
func _restyle() -> void:
	if not _placement:
		return
	_wanted = Description.of(style, preset, camera_style)
	_cannot_start = false
	var loads := _wanted.rate > 0
	if loads:
		_tuning.adopt(_wanted)
	var problem := _wanted.error
	notify_property_list_changed()
	_choose_model()
	if not _world:
		_placement.fit(_tuning.description.size)
	elif loads:
		_world.try_rate(get_rate())
		var has_style := _playing == style or _world.host.set_style(_number, style)
		problem = _configure() if has_style else _world.host.get_error()
	_report(problem)


## Gives the host's player its camera, preset and tuning. Returns an error message, or "".
func _configure() -> String:
	_playing = style
	_world.host.set_camera(_number, camera_style)
	_source.controls.learn(_world.host.get_actions(_number))
	var problem := _tuning.apply(_world.host, _number, preset)
	return _wanted.error if _wanted.error else problem


func _tune(property: String, value: Variant) -> bool:
	# Until the style has been read, as when a scene loads, there is nothing to check against.
	var problem := ""
	if _world:
		problem = _tuning.tune(_world.host, _number, property, value)
	elif get_rate() > 0 and not Engine.is_editor_hint():
		problem = _tuning.try(camera_style, property, value)
	if problem:
		push_error(problem)
	else:
		_tuning.store(property, value)
	# A curve is wrong between two edits of its keys, so the editor keeps it and shows a warning.
	if Engine.is_editor_hint() and get_rate() > 0 and value is PackedVector2Array:
		_report(_wanted.error if _wanted.error else _tuning.try(camera_style, property, value))
	return problem.is_empty()


func _check(went_well: bool) -> void:
	if not went_well:
		_report(_world.host.get_error())


func _report(message: String) -> void:
	var is_new := message != error
	error = message
	update_configuration_warnings()
	if is_new and message and not Engine.is_editor_hint():
		push_error(message)
		failed.emit(message)


## Starts playing, if it is not and can. This waits for the first need, so that the scene is whole.
func _join() -> bool:
	if _world or not _placement or not is_inside_tree() or _wanted.rate == 0 or _cannot_start:
		return _world != null
	var world: World = World.of(self, get_rate())
	var fields := {
		"style": style,
		"preset": preset if preset in _tuning.description.presets else "",
		"params": _tuning.starting_values(),
		"position": global_position,
		"yaw": Placement.yaw_of(global_basis),
		"name": String(name),
		"user": get_instance_id(),
	}
	_number = world.add_player(self, fields)
	if _number == 0: # a tuned value may no longer fit, which is reported below
		_number = world.add_player(self, fields.merged({"params": {}}, true))
	if _number == 0:
		_cannot_start = true
		_report(world.host.get_error())
		return false
	_world = world
	for link in _links():
		link[0].connect(link[1])
	var problem := _configure()
	set_spawn(global_transform if _spawn == null else _spawn)
	_placement.start(world.host.get_player(_number))
	_source.is_fed = not reads_input
	if not _source.is_aimed():
		_source.yaw = fields.yaw
	_report(problem)
	return _world != null


func _leave() -> void:
	if not _world:
		return
	for link in _links():
		link[0].disconnect(link[1])
	_world.remove_player(self, _number)
	_world = null


func _links() -> Array[Array]:
	return [
		[_world.advancing, _before_ticks],
		[_world.ticking, _before_tick],
		[_world.ticked, _after_tick],
		[_world.advanced, _after_ticks],
		[_world.reloaded, _on_reloaded],
	]


func _on_reloaded(problem: String) -> void:
	if problem:
		_report(problem)
		return
	_restyle()
	if not error:
		reloaded.emit()


func _physics_frame(delta: float) -> void:
	if Engine.is_editor_hint():
		return
	if _world and not _world.suits(self, get_rate()):
		_leave()
		if not grounded:
			launch(velocity)
	if _join():
		var world := _world # a signal's handler may take the player out of it
		world.advance(delta)


func _before_ticks() -> void:
	_follow_node()
	_placement.begin_frame()
	_source.is_fed = not reads_input
	if reads_input:
		_source.controls.sample(action_prefix, action_names)


# Godot still calls these two if an earlier player's handler has just disconnected this one.
func _before_tick() -> void:
	if _world:
		ticking.emit()
	if _world:
		_follow_node()
		_check(_source.give_tick(_world.host, _number))


func _after_tick() -> void:
	if not _world:
		return
	_follow_node()
	var events: Array = _world.events.get(_number, [])
	var before := {"velocity": velocity, "grounded": grounded, "move": move}
	var state := _world.host.get_player(_number)
	_placement.update(state)
	_source.yaw = state.view_yaw
	velocity = state.velocity
	grounded = state.grounded
	ground = instance_from_id(state.ground) as Node3D
	move = state.move
	if push_force > 0:
		var contacts := _world.host.get_contacts(_number)
		Push.apply(self, contacts, events, before.velocity, push_force / _world.rate)
	if global_position.y < respawn_below:
		respawn()
	_announce_tick(before, events)


## A handler may do anything, even take the player out of its world, so this comes last.
func _announce_tick(before: Dictionary, events: Array) -> void:
	if grounded and not before.grounded:
		landed.emit(maxf(-global_basis.y.dot(before.velocity), 0))
	elif before.grounded and not grounded:
		left_ground.emit()
	if move != before.move:
		move_changed.emit(move, before.move)
	for event: Dictionary in events:
		_announce(event)
	ticked.emit()


func _announce(event: Dictionary) -> void:
	var other := instance_from_id(event.user) as Node3D
	match event.kind:
		GaitHost.TRIGGER_ENTER when other is Area3D:
			area_entered.emit(other)
		GaitHost.TRIGGER_EXIT when other is Area3D:
			area_exited.emit(other)
		GaitHost.TOUCH_ENTER when other:
			touch_began.emit(other)
		GaitHost.TOUCH_EXIT when other:
			touch_ended.emit(other)
		GaitHost.SOUND:
			_sound(event)
		GaitHost.RESPAWN:
			respawned.emit()
		GaitHost.LOG:
			print(event.text)
		GaitHost.FAILURE:
			_report(event.text)


func _sound(event: Dictionary) -> void:
	var at: Variant = event.position if event.placed else null
	if plays_sounds and _world:
		play_sound(event.text, at, event.volume, event.pitch)
	if not event.placed:
		at = _placement.state.position
	sounded.emit(event.text, at, event.volume, event.pitch)


func _after_ticks() -> void:
	_follow_node()
	_placement.place(_world.blend)
	var delta := get_physics_process_delta_time()
	var state := _placement.state
	var is_low: bool = state.height < _tuning.description.size.height - 0.01
	_animator.update(state, _world.host.get_animator_values(_number), is_low, delta)
	if is_instance_valid(_appearance.tree):
		_animator.drive(_appearance.tree)
	if _appearance.figure and delta > 0:
		_appearance.figure.pose(animator, get_state, state.radius, delta)


func _follow_node() -> void:
	if _placement.follow(_world.host, _number):
		_source.yaw = Placement.yaw_of(global_basis)


func _frame(delta: float) -> void:
	# The world watches only the scripts that it runs.
	if (not _world or _playing != style) and _wanted.is_stale():
		_restyle()
	if not _world:
		return
	var shows_model := true
	if _view.claim(self, camera, drives_camera):
		var view := _view.run(_world, _number, _placement, _source, delta)
		shows_model = view.get("show_player", true)
		_check(not view.is_empty())
	else:
		_view.watch(get_viewport().get_camera_3d(), _placement, _source)
	_appearance.show(shows_model and _placement.state.visible)
