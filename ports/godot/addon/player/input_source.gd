extends RefCounted
## Makes a player's input, from the input map or from what a script has fed it.

const Controls := preload("controls.gd")
const Mouse := preload("mouse.gd")

var controls := Controls.new()
var mouse: Mouse # once the player is in a game
var is_fed := false

## Of the view, in degrees.
var yaw := 0.0
var pitch := 0.0

var _fed := {}


func feed(input: Dictionary) -> void:
	_fed = input.duplicate()
	yaw = input.get("yaw", yaw)
	pitch = input.get("pitch", pitch)


## Whether a script, and not the camera, says where the view points.
func is_aimed() -> bool:
	return is_fed and _fed.has("yaw")


## Points the view as a camera that Gait does not drive points. `upright` is the player's basis.
func look_along(camera: Camera3D, upright: Quaternion) -> void:
	var angles := (Basis(upright).transposed() * camera.global_basis).orthonormalized().get_euler()
	yaw = rad_to_deg(angles.y)
	pitch = rad_to_deg(angles.x)


func give_tick(host: GaitHost, player: int) -> bool:
	var input := _movement()
	var actions := _fed_actions() if is_fed else controls.take_actions()
	return host.set_input(player, input.move_x, input.move_y, yaw, pitch, actions)


## Its share of what [method GaitHost.run_camera] takes.
func take_frame(delta: float) -> Dictionary:
	var frame := _movement()
	var look := mouse.take_motion() + controls.look(delta)
	var scroll := mouse.take_scroll()
	frame.actions = _fed_actions() if is_fed else controls.held
	if not is_fed:
		frame.merge({"look_x": look.x, "look_y": look.y, "scroll": scroll})
	return frame


func _movement() -> Dictionary:
	if is_fed:
		return {"move_x": float(_fed.get("move_x", 0)), "move_y": float(_fed.get("move_y", 0))}
	var stick := controls.movement()
	return {"move_x": stick.x, "move_y": stick.y}


func _fed_actions() -> int:
	var bits := 0
	for key: String in _fed:
		if _fed[key] is bool and _fed[key]:
			bits |= controls.bit_of(key)
	return bits
