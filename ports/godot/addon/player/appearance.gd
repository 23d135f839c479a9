@tool
extends RefCounted
## Finds a player's model and AnimationTree among its children, or lends it Gait's figure.

const Figure := preload("figure.gd")

var model: Node3D
var tree: AnimationTree

## Null unless it is the model.
var figure: Figure

var _is_shown := true


## A null model or tree is looked for among the player's children.
func choose(player: Node3D, given_model: Node3D, given_tree: AnimationTree, height: float) -> void:
	model = given_model if given_model else _first_drawn(player)
	if model and figure:
		figure.free()
		figure = null
	elif not model and not figure:
		figure = Figure.new()
		player.add_child(figure, false, Node.INTERNAL_MODE_FRONT)
	if figure:
		figure.fit(height)
		model = figure
	if not _is_shown:
		model.hide()
	tree = given_tree if given_tree else _first_tree(player)


## It acts only on a change, so a game can hide the model too.
func show(wanted: bool) -> void:
	if wanted != _is_shown and is_instance_valid(model):
		_is_shown = wanted
		model.visible = wanted


func _first_drawn(player: Node3D) -> Node3D:
	for child in player.get_children():
		if child is MeshInstance3D or child is CSGShape3D:
			return child
		if child is Node3D and child is not Camera3D and _first(child, "MeshInstance3D"):
			return child
	return null


func _first_tree(player: Node3D) -> AnimationTree:
	for child in player.get_children():
		var found := child if child is AnimationTree else _first(child, "AnimationTree")
		if found:
			return found
	return _first(figure, "AnimationTree") if figure else null


func _first(node: Node, type: String) -> Node:
	return node.find_children("*", type, true, false).pop_front()
