extends RefCounted
## Keeps the colliders of one node the same as the node.

## One of its shapes was edited.
signal edited

const Parts := preload("parts.gd")
const Shapes := preload("shapes.gd")

## A platform that goes further than this in one physics frame has been teleported, in metres.
const LONGEST_MOVE := 10.0

## The shapes of a node with more than this, such as a big GridMap, are looked at less often.
const SHAPES_A_FRAME := 1000.0


class Collider:
	var id: int # 0 if Gait could not make it
	var pose: Transform3D # from the node's pose
	var data: Dictionary


var node: Node3D

## Whether it moves by its nature, or has ever been seen to.
var may_move := false

var _host: GaitHost
var _mask: int
var _colliders: Dictionary[Array, Collider] = {}
var _fingerprint := []
var _checked_at := 0 # in physics frames
var _motion := GaitHost.FIXED
var _edits: Dictionary[int, int] = {} # how often each resource has changed

var _transform: Transform3D # the node's, when last read
var _stretch: Basis # the part of that which is built into the colliders
var _pose_before: Transform3D # the rest of it, a physics frame ago
var _pose: Transform3D # and now
var _placed: Transform3D # where the colliders are


func _init(its_node: Node3D, host: GaitHost, mask: int) -> void:
	node = its_node
	_host = host
	_mask = mask
	_transform = node.global_transform


## Looks for every kind of change.
func check() -> void:
	if not Parts.counts(node, _mask) or not Shapes.is_usable(node.global_transform):
		clear()
		return
	var motion := _motion_of_node()
	if motion != _motion:
		clear()
	_motion = motion
	may_move = may_move or motion != GaitHost.FIXED or node.global_transform != _transform
	if _fingerprint.is_empty():
		_read_transform()
		_pose_before = _pose
		_placed = _pose
	elif Engine.get_physics_frames() < _checked_at + floori(_colliders.size() / SHAPES_A_FRAME):
		return
	_checked_at = Engine.get_physics_frames()
	var fingerprint := Parts.fingerprint(node)
	fingerprint.append(_edits.values())
	if fingerprint != _fingerprint:
		_build()
		fingerprint[-1] = _edits.values()
		_fingerprint = fingerprint


## Reads where it is, once in a physics frame. True if it then has a way to go over the ticks.
func follow() -> bool:
	_pose_before = _pose
	if _fingerprint.is_empty():
		return false
	if node.global_transform != _transform:
		var stretch := _stretch
		if Shapes.is_usable(node.global_transform):
			_read_transform()
		if not Shapes.are_close(stretch, _stretch):
			clear()
			check()
			return false
		_stretch = stretch
	if _motion == GaitHost.FIXED or _pose.origin.distance_to(_pose_before.origin) > LONGEST_MOVE:
		_pose_before = _pose
		_place(_pose, _host.teleport_collider)
	return _placed != _pose


## Has the next tick take it to where it was at that share of the physics frame.
func move(share: float) -> void:
	var is_there := share > 0.999 or _pose_before == _pose
	_place(_pose if is_there else _pose_before.interpolate_with(_pose, share), _host.move_collider)


func clear() -> void:
	for collider: Collider in _colliders.values():
		_host.remove_collider(collider.id)
	_colliders.clear()
	_fingerprint = []


func _motion_of_node() -> int:
	if node is RigidBody3D:
		return GaitHost.PLATFORM if node.freeze else GaitHost.OWN_BODY
	if node is PhysicalBone3D:
		return GaitHost.OWN_BODY
	return GaitHost.PLATFORM if node is AnimatableBody3D else GaitHost.FIXED


func _read_transform() -> void:
	_transform = node.global_transform
	_pose = Shapes.rigid(_transform)
	_stretch = _pose.basis.transposed() * _transform.basis


func _place(pose: Transform3D, how: Callable) -> void:
	if pose == _placed:
		return
	_placed = pose
	for collider: Collider in _colliders.values():
		var place := pose * collider.pose
		how.call(collider.id, place.origin, place.basis.get_rotation_quaternion())


## Colliders that are as they were stay, so that nobody seems to leave one and enter it again.
func _build() -> void:
	var old := _colliders
	var usual_layer := Parts.layer_name(node)
	var mass: Variant = node.get("mass")
	_colliders = {}
	if node is GridMap and node.mesh_library:
		_watch(node.mesh_library)
	for part in Parts.list(node):
		var layer := str(part.data.get("layer", usual_layer))
		var shape_id := part.shape.get_instance_id()
		var key := [shape_id, _watch(part.shape), part.transform, part.name, layer, mass]
		if _colliders.has(key):
			continue
		var collider: Collider = old[key] if old.has(key) else _add(part, layer)
		if collider.data != part.data:
			collider.data = part.data
			_host.set_collider_data(collider.id, part.data)
		_colliders[key] = collider
		old.erase(key)
	for collider: Collider in old.values():
		_host.remove_collider(collider.id)


func _add(part: Parts.Part, layer: String) -> Collider:
	var collider := Collider.new()
	collider.data = part.data
	var fields := Shapes.describe(part.shape, Transform3D(_stretch, Vector3.ZERO) * part.transform)
	if fields.is_empty():
		return collider
	fields.merge({"name": part.name, "layer": layer, "data": part.data, "motion": _motion})
	fields.merge({"trigger": node is Area3D, "user": node.get_instance_id()})
	if _motion == GaitHost.OWN_BODY:
		fields.mass = node.mass
	collider.pose = fields.pose
	var place := _placed * collider.pose
	collider.id = _host.add_collider(fields, place.origin, place.basis.get_rotation_quaternion())
	if collider.id == 0:
		push_warning("Gait leaves out a shape of %s: %s" % [node.get_path(), _host.get_error()])
	return collider


## How often the resource has changed since it was first seen.
func _watch(resource: Resource) -> int:
	var id := resource.get_instance_id()
	if not _edits.has(id) and node is not CSGShape3D:
		_edits[id] = 0
		resource.changed.connect(_on_changed.bind(id))
	return _edits.get(id, 0)


func _on_changed(id: int) -> void:
	_edits[id] += 1
	edited.emit()
