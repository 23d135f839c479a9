---@meta

--- Anything in a world that has a shape. Once it is destroyed, only `alive`, `name`, `layer` and
--- `data` can be read.
---@class gait.Collider
---@field alive boolean False once it has been destroyed. Read only.
---@field world gait.World The world that it is in. Read only.
---@field name string? For scripts and logs to know it by.
---@field layer string For filters.
---@field data table Anything of your own. It starts empty, so `ground.data.ice` is always safe to ask.
---@field color gait.Color? Reads back as `{r, g, b, a}`. With nil it has its model's colours, or none.
---@field visible boolean False hides it.
---@field solid boolean False for decoration, a trigger, or a character that others pass through.
---@field trigger boolean True if it blocks nothing and senses what enters it. Switched off, it is decoration.
---@field kinematic boolean True for a platform. Anything fixed can be made one, and fixed again.
---@field filter gait.Filter? What it collides with, or a trigger senses. Reading gives a copy.
---@field position vec3 Setting it teleports.
---@field rotation quat Setting it teleports.
---@field velocity vec3 A body's, which can be set; or a platform's in the last step; otherwise zero.
---@field angular_velocity vec3 The same for its spin, in degrees a second about each axis.
---@field mass number? In kilograms; nil unless it is a rigid body.
---@field friction number Its grip on rigid bodies. A pair uses the square root of their product.
---@field bounce number The share of a body's speed that an impact gives back. A pair uses the greater.
---@field drag number? How quickly a body slows by itself, in 1/s.
---@field rolling_friction number? The gradient on which a round body just stays put.
---@field gravity_scale number? Multiplies the world's gravity for a body.
---@field sleeping boolean True for a body that has come to rest, and costs nothing. Read only.
---@field on_collision_enter gait.TouchCallback? Called when a touch with something solid begins.
---@field on_collision_stay gait.TouchCallback? Called on each later tick of that touch.
---@field on_collision_exit gait.TouchCallback? Called once when that touch ends.
---@field on_trigger_enter gait.TouchCallback? Called on both a trigger and the character or body that enters it.
---@field on_trigger_stay gait.TouchCallback? Called on each later tick inside.
---@field on_trigger_exit gait.TouchCallback? Called once on leaving.
---@field launch function? Nil except on a player or an actor, so `if other.launch then` tells those apart.
local Collider = {}

--- Takes it out of the world, now or later. Of several calls, the soonest counts. What is attached
--- to a character goes with it.
---@param after_seconds number?
function Collider:destroy(after_seconds) end

--- Puts it there at once, carrying and pushing nothing. A body keeps its velocity.
---@param position gait.Vector
---@param rotation gait.Rotation? Default: as it is.
function Collider:teleport(position, rotation) end

--- Moves a platform to that pose during the next step, carrying its riders and pushing what is in its way.
---@param position gait.Vector
---@param rotation gait.Rotation? Default: as it is.
function Collider:move_to(position, rotation) end

--- Changes a body's velocity at once, by `impulse / mass`.
---@param impulse gait.Vector In newton seconds.
---@param point gait.Vector? Where it is struck, in the world. Default: its centre.
function Collider:impulse(impulse, point) end

--- Pushes a body throughout the next step.
---@param force gait.Vector In newtons.
---@param point gait.Vector? Where it is pushed, in the world. Default: its centre.
function Collider:force(force, point) end

--- Twists a body throughout the next step.
---@param torque gait.Vector In newton metres, about each axis.
function Collider:torque(torque) end
