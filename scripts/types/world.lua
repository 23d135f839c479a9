---@meta

--- Makes an empty world outside any game. Only `gait run` scripts have this.
---@return gait.World
function gait.world() end

--- Colliders, characters and labels, and the questions that you can ask about them.
---@class gait.World
---@field gravity number How fast rigid bodies and `simple_move` fall, in m/s². Default 9.81.
local World = {}

--- `{r, g, b}` or `{r, g, b, a}` in sRGB from 0 to 1, or "#rrggbb" or "#rrggbbaa".
---@alias gait.Color number[]|vec3|string

--- Gets its own collider, and the one that it touches.
---@alias gait.TouchCallback fun(self: gait.Collider, other: gait.Collider)

--- What colliders and characters are both made with.
---@class gait.ThingOptions
---@field name string? For scripts and logs to know it by.
---@field layer string? For filters. Default "default", or "player" for a character.
---@field color gait.Color? How it is painted.
---@field visible boolean? False hides it. A trigger with no colour is hidden by default.
---@field solid boolean? False makes decoration, or a character that others pass through.
---@field data table? Anything of your own.
---@field filter gait.Filter? What it collides with, or for a trigger, what it senses.
---@field on_collision_enter gait.TouchCallback? Called when a touch with something solid begins.
---@field on_collision_stay gait.TouchCallback? Called on each later tick of that touch.
---@field on_collision_exit gait.TouchCallback? Called once when that touch ends.
---@field on_trigger_enter gait.TouchCallback? Called on both a trigger and the character or body that enters it.
---@field on_trigger_stay gait.TouchCallback? Called on each later tick inside.
---@field on_trigger_exit gait.TouchCallback? Called once on leaving.

--- What every shape is made with.
---@class gait.ShapeOptions : gait.ThingOptions
---@field center gait.Vector? Its middle; for a mesh or hull, where its own origin goes. Not for a capsule.
---@field rotation gait.Rotation? Turns it about that point.
---@field trigger boolean? Makes a volume that blocks nothing, and senses what enters it.
---@field kinematic boolean? Makes a platform, which `move_to` steers.
---@field mass number? In kilograms. Makes a box, sphere or capsule a rigid body.
---@field friction number? Its grip on rigid bodies, from 0. Default 0.6.
---@field bounce number? The share of a body's speed that an impact gives back. Default 0.
---@field velocity gait.Vector? A body's first velocity.
---@field angular_velocity gait.Vector? A body's first spin, in degrees a second about each axis.
---@field drag number? How quickly a body slows by itself, in 1/s. Default 0.
---@field rolling_friction number? The gradient on which a round body just stays put. Default 0.05.
---@field gravity_scale number? Multiplies the world's gravity for a body. Default 1.

--- For `world:box` and `world:ramp`.
---@class gait.BoxOptions : gait.ShapeOptions
---@field size gait.Vector Its whole width, height and depth.

--- For `world:sphere`.
---@class gait.SphereOptions : gait.ShapeOptions
---@field radius number In metres.

--- For `world:capsule`.
---@class gait.CapsuleOptions : gait.ShapeOptions
---@field a gait.Vector The centre of one end's sphere.
---@field b gait.Vector The centre of the other's.
---@field radius number In metres.

--- For `world:mesh`.
---@class gait.MeshOptions : gait.ShapeOptions
---@field vertices number[]|gait.Vector[] x, y, z, x, y, z, ... or a list of points.
---@field triangles integer[]? Three vertex numbers, from 1, for each. Without it, every three vertices make one.

--- For `world:hull`.
---@class gait.HullOptions : gait.ShapeOptions
---@field points number[]|gait.Vector[] x, y, z, x, y, z, ... or a list of points; not all in one plane.

--- For `world:stairs`.
---@class gait.StairsOptions : gait.BoxOptions
---@field steps integer How many, up to 1024.

--- For `world:cylinder`.
---@class gait.CylinderOptions : gait.ShapeOptions
---@field radius number To its corners.
---@field height number Along Y.
---@field sides integer? From 3 to 1024. Default 24.

--- Makes a box.
---@param options gait.BoxOptions
---@return gait.Collider
function World:box(options) end

--- Makes a sphere.
---@param options gait.SphereOptions
---@return gait.Collider
function World:sphere(options) end

--- Makes a capsule. Its `position` is halfway between its ends.
---@param options gait.CapsuleOptions
---@return gait.Collider
function World:capsule(options) end

--- Makes triangles that are solid from both sides, and have no inside.
---@param options gait.MeshOptions
---@return gait.Collider
function World:mesh(options) end

--- Makes the smallest convex solid that holds the points.
---@param options gait.HullOptions
---@return gait.Collider
function World:hull(options) end

--- Makes a wedge that fills half its box, rising toward -Z.
---@param options gait.BoxOptions
---@return gait.Collider
function World:ramp(options) end

--- Makes a flight of stairs in its box, rising toward -Z.
---@param options gait.StairsOptions
---@return gait.Collider
function World:stairs(options) end

--- Makes an upright cylinder with flat sides.
---@param options gait.CylinderOptions
---@return gait.Collider
function World:cylinder(options) end

--- Adds a model file's objects as colliders: OBJ, glTF, GLB, .map and more.
---@param path string
---@param options gait.LoadOptions?
---@return gait.Loaded
function World:load(path, options) end

--- Makes a capsule that collides and slides. It has no gravity or speed of its own.
---@param options gait.CharacterOptions?
---@return gait.Character
function World:character(options) end

--- Makes a text label in the world.
---@param options gait.LabelOptions
---@return gait.Label
function World:label(options) end

--- Moves platforms, bodies and their riders, and runs `destroy` timers. A game does this for you on each
--- tick. In a world with no game, it also runs the callbacks for all that happened since the last step.
---@param dt number Seconds, up to 10.
function World:step(dt) end

--- The oldest collider with this name.
---@param name string
---@return gait.Collider?
function World:find(name) end

--- True if anything is on the layer.
---@param name string|string[] With a list, on any of them.
---@return boolean
function World:has_layer(name) end

--- Which colliders count. With no filter, all that is solid does.
---@class gait.Filter
---@field layers string[]|string|nil Only these layers. One that nothing is on matches nothing.
---@field except string[]|string|nil Not these layers.
---@field ignore gait.Collider|gait.Collider[]|nil Not these, nor what is attached to them.
---@field triggers boolean? True lets a query find triggers too.
---@field rotation gait.Rotation? Turns the box of `box_cast`, `overlap_box` and `check_box`.
---@field skin number? For `box_cast`: how far from a face the box stops, along its normal. 0 by default.

--- Where a cast met something. One that starts in overlap hits at distance 0.
---@class gait.Hit
---@field point vec3 On the collider.
---@field normal vec3 The surface's unit normal, facing the cast.
---@field distance number How far the cast went.
---@field collider gait.Collider What it hit.
---@field inside boolean For a cast's hits only: it began in overlap with the collider.
---@field direction vec3 For a character's hits only: the way it was going.
---@field below boolean For a character's hits only: this is ground.

--- The nearest thing along a ray.
---@param origin gait.Vector
---@param direction gait.Vector Of any length but zero.
---@param distance number
---@param filter gait.Filter?
---@return gait.Hit?
function World:raycast(origin, direction, distance, filter) end

--- The nearest thing on the line between two points. A line of no length hits nothing.
---@param from gait.Vector
---@param to gait.Vector
---@param filter gait.Filter?
---@return gait.Hit?
function World:linecast(from, to, filter) end

--- The first thing that a moving sphere would touch.
---@param center gait.Vector
---@param radius number
---@param direction gait.Vector Of any length but zero.
---@param distance number
---@param filter gait.Filter?
---@return gait.Hit?
function World:sphere_cast(center, radius, direction, distance, filter) end

--- The first thing that a moving capsule would touch.
---@param a gait.Vector The centre of one end's sphere.
---@param b gait.Vector The centre of the other's.
---@param radius number
---@param direction gait.Vector Of any length but zero.
---@param distance number
---@param filter gait.Filter?
---@return gait.Hit?
function World:capsule_cast(a, b, radius, direction, distance, filter) end

--- The first thing that would stop a moving box. It stops the filter's `skin` from a face, and ignores faces that it
--- is not closing on, so it can slide along a floor that it touches. See [Box casts](../contributor/collision.md#box-casts).
---@param center gait.Vector
---@param half_extents gait.Vector
---@param direction gait.Vector Of any length but zero.
---@param distance number
---@param filter gait.Filter? Also takes `skin` and `rotation`.
---@return gait.Hit?
function World:box_cast(center, half_extents, direction, distance, filter) end

--- All that a sphere touches, oldest first.
---@param center gait.Vector
---@param radius number
---@param filter gait.Filter?
---@return gait.Collider[]
function World:overlap_sphere(center, radius, filter) end

--- All that a box touches, oldest first.
---@param center gait.Vector
---@param half_extents gait.Vector
---@param filter gait.Filter? Its `rotation` turns the box.
---@return gait.Collider[]
function World:overlap_box(center, half_extents, filter) end

--- All that a capsule touches, oldest first.
---@param a gait.Vector The centre of one end's sphere.
---@param b gait.Vector The centre of the other's.
---@param radius number
---@param filter gait.Filter?
---@return gait.Collider[]
function World:overlap_capsule(a, b, radius, filter) end

--- True if a sphere touches anything.
---@param center gait.Vector
---@param radius number
---@param filter gait.Filter?
---@return boolean
function World:check_sphere(center, radius, filter) end

--- True if a box touches anything.
---@param center gait.Vector
---@param half_extents gait.Vector
---@param filter gait.Filter? Its `rotation` turns the box.
---@return boolean
function World:check_box(center, half_extents, filter) end

--- True if a capsule touches anything.
---@param a gait.Vector The centre of one end's sphere.
---@param b gait.Vector The centre of the other's.
---@param radius number
---@param filter gait.Filter?
---@return boolean
function World:check_capsule(a, b, radius, filter) end

--- For `world:label`.
---@class gait.LabelOptions
---@field position gait.Vector Its middle.
---@field text string|number Up to 1024 bytes.
---@field size number? The height of a letter, in metres. Default 0.3.
---@field color gait.Color? Default white.
---@field visible boolean? False hides it.

--- A text label in the world.
---@class gait.Label
---@field text string What it says.
---@field position vec3 Its middle.
---@field size number The height of a letter, in metres.
---@field color gait.Color Reads back as `{r, g, b, a}`.
---@field visible boolean False hides it.
---@field alive boolean False once it has been destroyed. Read only.
local Label = {}

--- Takes it out of the world.
function Label:destroy() end
