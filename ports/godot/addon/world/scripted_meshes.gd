extends RefCounted
## Draws what styles make for themselves, which no node stands for: a ball, bullets, a rope.


## A mesh on show, with no node.
class Instance:
	var rid := RenderingServer.instance_create()
	var mesh: Mesh
	var material := StandardMaterial3D.new()

	func _init(world: World3D, its_mesh: Mesh) -> void:
		mesh = its_mesh
		RenderingServer.instance_set_base(rid, mesh.get_rid())
		RenderingServer.instance_set_scenario(rid, world.scenario)
		RenderingServer.instance_geometry_set_material_override(rid, material.get_rid())

	func _notification(what: int) -> void:
		if what == NOTIFICATION_PREDELETE:
			RenderingServer.free_rid(rid)

	func place(transform: Transform3D, color: Color) -> void:
		RenderingServer.instance_set_transform(rid, transform)
		if material.albedo_color != color:
			material.albedo_color = color


const ROPE_WIDTH := 0.03

var _solids: Dictionary[int, Instance] = {}
var _lines: Array[Instance] = []


func show_in(world: World3D, host: GaitHost) -> void:
	_show_solids(world, host.scripted_colliders())
	_show_lines(world, host.get_lines())


func _show_solids(world: World3D, colliders: Array) -> void:
	var before := _solids
	_solids = {}
	for collider: Dictionary in colliders:
		if collider.shape == GaitHost.MESH:
			continue
		var shown: Instance = before.get(collider.id)
		if not shown:
			shown = Instance.new(world, _mesh_for(collider))
		var rotation: Quaternion = collider.rotation
		shown.place(Transform3D(Basis(rotation), collider.position), collider.color)
		_solids[collider.id] = shown


func _show_lines(world: World3D, lines: Array) -> void:
	_lines.resize(lines.size())
	for i in lines.size():
		if not _lines[i]:
			_lines[i] = Instance.new(world, BoxMesh.new())
		var way: Vector3 = lines[i].to - lines[i].from
		var along := Vector3.UP if way.is_zero_approx() else way.normalized()
		var turn := Basis(Quaternion(Vector3.UP, along))
		var basis := turn * Basis.from_scale(Vector3(ROPE_WIDTH, way.length(), ROPE_WIDTH))
		_lines[i].place(Transform3D(basis, lines[i].from + way / 2), lines[i].color)


func _mesh_for(collider: Dictionary) -> Mesh:
	if collider.shape == GaitHost.BOX:
		var box := BoxMesh.new()
		box.size = collider.size
		return box
	var capsule := CapsuleMesh.new()
	capsule.radial_segments = 24
	capsule.radius = collider.radius
	capsule.height = maxf(collider.height, 2 * collider.radius)
	return capsule
