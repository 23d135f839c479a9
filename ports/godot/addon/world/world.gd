extends RefCounted
## A host with a scene in it, and its clock. Players share one if they have the same World3D, tick
## rate and collision mask. Those that do not are colliders to each other.

## A physics frame's ticks are about to run. There may be none, or several.
signal advancing
signal ticking
signal ticked
signal advanced

## Scripts were saved, and have been loaded again or, if there is an error, have not.
signal reloaded(error: String)

const Files := preload("../files.gd")
const Mirror := preload("mirror.gd")
const ScriptedMeshes := preload("scripted_meshes.gd")

const ROUNDING := 1e-6 # of a tick

static var _all: Array[WeakRef] = []

var host: GaitHost
var rate: float

## The last tick's events, by player.
var events: Dictionary[int, Array] = {}

## Where this physics frame is between the tick before (0) and the last (1).
var blend := 1.0

var _world: World3D
var _mask: int
var _files := Files.new()
var _mirror: Mirror
var _meshes := ScriptedMeshes.new()
var _player_count := 0
var _due := 0.0 # ticks
var _frame := -1


## The world for a body to play in, which is made if there is none.
static func of(body: CollisionObject3D, its_rate: float) -> RefCounted:
	_all = _all.filter(func(each: WeakRef) -> bool: return each.get_ref() != null)
	for each in _all:
		if each.get_ref().suits(body, its_rate):
			return each.get_ref()
	var world := new(body, its_rate)
	_all.append(weakref(world))
	return world


func _init(body: CollisionObject3D, its_rate: float) -> void:
	rate = its_rate
	host = _files.open_host(rate)
	_world = body.get_world_3d()
	_mask = body.collision_mask
	_mirror = Mirror.new(host, body.get_tree(), _world, _mask)


func suits(body: CollisionObject3D, its_rate: float) -> bool:
	return rate == its_rate and _mask == body.collision_mask and _world == body.get_world_3d()


## Changes the rate in place, unless that would change another player's too.
func try_rate(wanted: float) -> void:
	if wanted != rate and _player_count == 1 and host.set_rate(wanted):
		rate = wanted


## Gives the player's number, or 0 with the reason in the host.
func add_player(body: Node3D, fields: Dictionary) -> int:
	_mirror.add_player(body)
	_mirror.check_due()
	var number := host.add_player(fields)
	if number == 0:
		_mirror.remove_player(body)
	else:
		_player_count += 1
	return number


func remove_player(body: Node3D, number: int) -> void:
	_player_count -= 1
	host.remove_player(number)
	_mirror.remove_player(body)


## Runs the ticks that are due. Every player calls it, and the first in each physics frame counts.
func advance(delta: float) -> void:
	if _frame == Engine.get_physics_frames():
		return
	_frame = Engine.get_physics_frames()
	if _files.changed():
		reloaded.emit("" if host.reload() >= 0 else host.get_error())
	advancing.emit()
	_mirror.update()

	var span := delta * rate
	_due += span
	while _due > 1 - ROUNDING:
		_due = maxf(_due - 1, 0)
		_mirror.move(1 - _due / span)
		_tick()
	# Where ticks fall on the frames there is nothing to blend, and no need to show them late.
	# With a time scale of 0, the last blend stays, or players would jump back a tick.
	if span > 0:
		blend = 1.0 if span > 0.5 and absf(span - roundf(span)) < ROUNDING else _due
	_meshes.show_in(_world, host)
	advanced.emit()


func _tick() -> void:
	ticking.emit()
	host.step() # a failure is an event too
	events.clear()
	for event: Dictionary in host.take_events():
		if event.kind == GaitHost.IMPULSE:
			_push(event)
		events.get_or_add(event.player, []).append(event)
	ticked.emit()


func _push(event: Dictionary) -> void:
	var body := instance_from_id(event.user) as PhysicsBody3D
	if body and body.is_inside_tree():
		var offset: Vector3 = event.position - body.global_position
		PhysicsServer3D.body_apply_impulse(body.get_rid(), event.impulse, offset)
		PhysicsServer3D.body_apply_torque_impulse(body.get_rid(), event.angular_impulse)
