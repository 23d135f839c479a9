extends RefCounted
## Chooses the Camera3D for a player, and puts it where the style's camera says.

const InputSource := preload("input_source.gd")
const Placement := preload("placement.gd")
const World := preload("../world/world.gd")

## The cameras that some player drives, by instance id.
static var _taken: Dictionary[int, bool] = {}

var _camera: Camera3D
var _camera_id := 0
var _was := [] # the settings that it had
var _player: Node3D
var _pitch := 0.0


## Takes the camera that was given; or else the viewport's, unless another player has it; or else a
## new one. False if it has none to drive.
func claim(player: Node3D, given: Variant, is_wanted: bool) -> bool:
	var camera: Camera3D = given if is_instance_valid(given) else null
	var has_one := is_instance_valid(_camera) and _camera.is_inside_tree()
	if is_wanted and has_one and (not camera or camera == _camera):
		return true
	release()
	if is_wanted and not camera:
		camera = player.get_viewport().get_camera_3d()
		if not camera:
			camera = Camera3D.new()
			player.add_child(camera, false, Node.INTERNAL_MODE_BACK)
	if not is_wanted or not camera.is_inside_tree() or _taken.has(camera.get_instance_id()):
		return false
	# It is placed in every drawn frame, so neither a parent nor Godot should move it as well.
	_was = [camera.top_level, camera.physics_interpolation_mode, camera.fov, camera.near]
	camera.top_level = true
	camera.physics_interpolation_mode = Node.PHYSICS_INTERPOLATION_MODE_OFF
	_player = player
	_camera = camera
	_camera_id = camera.get_instance_id()
	_taken[_camera_id] = true
	return true


func release() -> void:
	if is_instance_valid(_camera):
		_camera.top_level = _was[0]
		_camera.physics_interpolation_mode = _was[1]
		_camera.fov = _was[2]
		_camera.near = _was[3]
	_taken.erase(_camera_id)
	_camera_id = 0
	_camera = null


## Runs the style's camera for a drawn frame. Gives its view, which is empty if it has just failed.
func run(
	world: World, player: int, placement: Placement, source: InputSource, delta: float
) -> Dictionary:
	# The host blends ticks and Godot blends physics frames. The camera must go with what is drawn.
	var is_blended := _player.is_physics_interpolated_and_enabled()
	var share := Engine.get_physics_interpolation_fraction() if is_blended else 1.0
	var frame := source.take_frame(delta)
	frame.dt = delta
	frame.blend = maxf(world.blend - (1 - share) * world.rate / Engine.physics_ticks_per_second, 0)
	frame.aspect = _camera.get_viewport().get_visible_rect().size.aspect()
	if source.is_aimed():
		world.host.turn_camera(player, source.yaw, source.pitch if source.pitch != 0 else _pitch)

	var view := world.host.run_camera(player, frame)
	if view.is_empty():
		return view
	var rotation: Quaternion = view.rotation
	var position: Vector3 = view.position + placement.drawn_offset(frame.blend, share)
	_camera.global_transform = Transform3D(Basis(rotation), position)
	_camera.fov = view.fov
	_camera.near = view.near
	_pitch = view.pitch
	source.mouse.hold(not source.is_fed and not view.cursor_free)
	if not source.is_fed:
		source.yaw = view.yaw
		source.pitch = view.pitch
	return view


## For a player that drives no camera: forward is where the viewport's looks.
func watch(camera: Camera3D, placement: Placement, source: InputSource) -> void:
	source.mouse.hold(false)
	if camera and not source.is_fed:
		source.look_along(camera, placement.state.basis)
