extends RefCounted
## Pushes the rigid bodies that a player walks into, for a style that does not push them itself.

## How much faster than the player a body may be sent, in m/s. Without it a ball would be shot away.
const LEAD := 1.0


## Takes a tick's contacts and events, and the player's velocity from before it.
static func apply(
	player: Node3D, contacts: Array, events: Array, velocity: Vector3, impulse: float
) -> void:
	var skipped := []
	for event: Dictionary in events:
		if event.kind == GaitHost.IMPULSE:
			skipped.append(event.user)
	for contact: Dictionary in contacts:
		if contact.below:
			skipped.append(contact.user)
	for contact: Dictionary in contacts:
		var body := instance_from_id(contact.user) as RigidBody3D
		if not body or contact.user in skipped:
			continue
		skipped.append(contact.user)
		var way: Vector3 = -contact.normal.slide(player.global_basis.y.normalized()).normalized()
		var lacking := maxf(way.dot(velocity), 0) + LEAD - way.dot(body.linear_velocity)
		body.apply_central_impulse(way * clampf(lacking * body.mass, 0, impulse))
