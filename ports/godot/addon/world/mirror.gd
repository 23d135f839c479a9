extends RefCounted
## Keeps a host's colliders the same as a scene's.
##
## Godot has no signal for most changes, so they are looked for. In each physics frame that covers
## what has just come or gone, what is near a player, and a few of the rest in turn.

const Body := preload("body.gd")
const Parts := preload("parts.gd")

const NEAR := 3.0 # metres
const CHECKS_IN_TURN := 32
const HITS_IN_A_QUERY := 16

var _host: GaitHost
var _tree: SceneTree
var _world: World3D
var _mask: int
var _players: Array[Node3D] = []
var _nearby := PhysicsShapeQueryParameters3D.new()

# By the node's instance id.
var _bodies: Dictionary[int, Body] = {}
var _movable: Dictionary[int, Body] = {}
var _due: Dictionary[int, bool] = {}
var _new: Dictionary[int, bool] = {}
var _turn: Array[int] = []

var _moving: Array[Body] = []


func _init(host: GaitHost, tree: SceneTree, world: World3D, mask: int) -> void:
	_host = host
	_tree = tree
	_world = world
	_mask = mask
	_nearby.shape = SphereShape3D.new()
	_nearby.shape.radius = NEAR
	_nearby.collide_with_areas = true
	tree.node_added.connect(_on_node_added)
	tree.node_removed.connect(_on_node_removed)
	_each_below(tree.root, _on_node_added)


## A player of this host is no collider, and nor is what is attached to it.
func add_player(player: Node3D) -> void:
	_players.append(player)
	_each_below(player, _forget)


func remove_player(player: Node3D) -> void:
	_players.erase(player)
	_each_below(player, _on_node_added)


## Reads the scene. Call it once in each physics frame.
func update() -> void:
	for player in _players:
		_check_near(player.global_position)
	if _turn.is_empty():
		_turn.assign(_bodies.keys())
	for i in mini(CHECKS_IN_TURN, _turn.size()):
		_due[_turn.pop_back()] = true
	check_due()
	# CSG has no shape until the end of the frame that it came in.
	_due = _new
	_new = {}

	_moving.clear()
	for body: Body in _movable.values():
		if body.follow():
			_moving.append(body)


func check_due() -> void:
	for id in _due:
		var body: Body = _bodies.get(id)
		if body:
			body.check()
			if body.may_move:
				_movable[id] = body
	_due.clear()


## Sends what is moving to where it was at that share of the physics frame, over the next tick.
func move(share: float) -> void:
	for body in _moving:
		body.move(share)


## Gait knows what was there, which may have gone, and Godot knows what has come.
func _check_near(point: Vector3) -> void:
	for id: int in _host.users_near(point, NEAR):
		_due[id] = true
	_nearby.transform.origin = point
	var seen: Array[RID] = []
	while true:
		_nearby.exclude = seen
		var hits := _world.direct_space_state.intersect_shape(_nearby, HITS_IN_A_QUERY)
		for hit in hits:
			_due[hit.collider_id] = true
			seen.append(hit.rid)
		if hits.size() < HITS_IN_A_QUERY:
			return


func _each_below(node: Node, action: Callable) -> void:
	action.call(node)
	for child in node.get_children(true):
		_each_below(child, action)


func _belongs(node: Node3D) -> bool:
	for player in _players:
		if player == node or player.is_ancestor_of(node):
			return false
	return node.is_inside_tree() and node.get_world_3d() == _world


func _on_node_added(node: Node) -> void:
	_check_parent(node)
	var id := node.get_instance_id()
	if Parts.can_collide(node) and _belongs(node) and not _bodies.has(id):
		_bodies[id] = Body.new(node, _host, _mask)
		_bodies[id].edited.connect(_check_soon.bind(id))
		_check_soon(id)
		if node is CSGShape3D:
			_new[id] = true


func _on_node_removed(node: Node) -> void:
	_check_parent(node)
	_forget(node)


func _check_parent(node: Node) -> void:
	if node is CollisionShape3D or node is CollisionPolygon3D:
		_check_soon(node.get_parent().get_instance_id())


func _check_soon(id: int) -> void:
	_due[id] = true


func _forget(node: Node) -> void:
	var id := node.get_instance_id()
	if _bodies.has(id):
		_bodies[id].clear()
		_bodies.erase(id)
		_movable.erase(id)
