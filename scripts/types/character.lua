---@meta

--- For `world:character`.
---@class gait.CharacterOptions : gait.ThingOptions
---@field position gait.Vector? Of its feet. Default: the origin.
---@field shape "capsule"|"box"|nil Default "capsule". A box is two radii wide, and never turns with its yaw.
---@field radius number? Its outer radius. Default 0.4.
---@field height number? For a capsule, at least twice the radius. Default 1.8.
---@field step number? The highest ledge that it walks onto. Default 0.3.
---@field slope number? The steepest ground that it walks on, in degrees. Default 45.
---@field skin number? How far it may overlap other things. Default 0.02, or a quarter of a small radius.
---@field up gait.Vector? Its axis. Default `vec3.up`.
---@field yaw number? The way it faces.
---@field on_hit fun(self: gait.Character, hit: gait.Hit)? Called for each hit of each move.

--- A capsule or a box that collides and slides, climbs steps and slopes, and says what it touched.
---@class gait.Character : gait.Collider
---@field position vec3 Of its feet. Read only.
---@field rotation quat Its `basis`, turned by its `yaw`. Read only.
---@field velocity vec3 How fast it moved itself in the last tick, not counting platforms. Zero outside a game. Read only.
---@field up vec3 Its axis, by which ground, steps and slopes are judged. Read only.
---@field basis quat The rotation from `vec3.up` to `up`. `set_up` turns it with no twist. Read only.
---@field yaw number The way it faces. Attachments follow it, and a turning platform changes it.
---@field grounded boolean True if the last move ended on walkable ground. Read only.
---@field ground gait.Collider? What it stands on. Read only.
---@field ground_normal vec3 The normal of the face that it stands on, even on an edge; `up` in the air. Read only.
---@field ground_velocity vec3 How fast its ground is taking it along; zero in the air. Read only.
---@field contacts gait.Hit[] What the last move hit, and any snap after it. Read only.
---@field body_contacts gait.Hit[] Only the contacts with rigid bodies. Cheaper than `contacts`. Read only.
---@field crushed boolean True while it has no room, as under a press. Read only.
---@field shape "capsule"|"box" Read only.
---@field radius number Its outer radius, or half a box's width. Read only.
---@field height number Its outer height; see `set_height`. Read only.
---@field skin number How far it may overlap other things. Read only.
---@field step number The highest ledge that it walks onto.
---@field slope number The steepest ground that it walks on, in degrees.
---@field on_hit fun(self: gait.Character, hit: gait.Hit)? Called for each hit of each move, at the end of the tick.
local Character = {}

--- Collides and slides, with no gravity. At a wall it keeps the part of the move along the wall.
---@param displacement gait.Vector
---@return boolean below It met ground, or ended on it.
---@return boolean sides A wall or a steep face stopped or turned it.
---@return boolean above A face overhead stopped or turned it.
function Character:move(displacement) end

--- The same as `move(velocity * dt + up * climb)`, and quicker, since it makes none of those vectors.
---@param velocity gait.Vector
---@param dt number
---@param climb number In metres along `up`.
---@return boolean below
---@return boolean sides
---@return boolean above
function Character:move_along(velocity, dt, climb) end

--- Walks at the horizontal part of `velocity`, falls under `world.gravity`, and follows the ground down.
---@param velocity gait.Vector
---@param dt number
---@return boolean grounded
function Character:simple_move(velocity, dt) end

--- Drops straight onto walkable ground within `distance`, or else stays put.
---@param distance number
---@return boolean snapped
function Character:snap_down(distance) end

--- Casts a ray down from where its last move left the feet, with its own `filter`. Cheaper than `world:raycast`.
---@param distance number
---@return vec3? normal The normal of what the ray hits, or nil.
---@return number? distance
---@return number? flatness `normal:dot(up)`: 1 for level ground, and less for a slope.
function Character:probe_down(distance) end

--- Follows the ground below it along `displacement`, up slopes and stairs, until a wall or a drop. It does
--- not move. It goes by its own `filter`, and looks through characters and rigid bodies.
---@param displacement gait.Vector Only the horizontal part counts.
---@param depth number How far below the feet the ground may be.
---@param least number? A smaller gain is given as 0, which is quicker. Default 0.
---@return number height How much higher the ground gets.
function Character:probe_ahead(displacement, depth, least) end

--- True if anything but itself touches an upright box around it. It sees what `world:check_box` sees. A move can ask
--- this first, and skip its casts for a wall or a ledge when nothing is near.
---@param reach number How far the box extends beyond the radius, on each side.
---@param low number The height of the box's bottom, above the feet.
---@param high number The height of its top.
---@return boolean
function Character:check_around(reach, low, high) end

--- `velocity` without the parts that pointed into what the last move touched.
---@param velocity gait.Vector
---@return vec3
function Character:clip(velocity) end

--- Where a character's `cast` stopped. Its `below` is true if the face is one that it could stand on.
---@class gait.CharacterHit : gait.Hit
---@field position vec3 Of the feet.
---@field fraction number How much of the displacement it got through, from 0 to 1.

--- What it would hit with its feet at `from`, going straight. It does not move. It goes by its own shape, `up` and
--- `filter`, and what it overlaps stops it only from going deeper. See [A slide of your own](own-slide.md).
---@param from gait.Vector
---@param displacement gait.Vector
---@param gap number? How far from a face it stops, along the normal. At most half the radius. Default 0.
---@return gait.CharacterHit?
function Character:cast(from, displacement, gap) end

--- Ends a move that a script worked out itself: puts its feet there, unchecked. As after `move`, it then has a
--- velocity, ground and contacts, rides platforms, and is sensed by the triggers on its way.
---@param position gait.Vector
---@param ground gait.CharacterHit? What it stands on, or nil in the air.
---@param hits gait.CharacterHit[]? What it ran into, in order. At most 64.
function Character:commit(position, ground, hits) end

--- Gets out of any overlap, as a `move` does first. With a `gap`, it then steps clear of any level or platform that
--- it touches: `gap` up from a floor, and a hair from anything else.
---@param gap number? At most half the radius. Default 0.
---@return boolean fits False if it is crushed.
function Character:make_room(gap) end

--- Grows or shrinks with its feet where they are, if there is room.
---@param height number At least twice the radius.
---@return boolean fits
function Character:set_height(height) end

--- Sets its up direction, by turning about the centre of its lower sphere, if there is room.
---@param up gait.Vector
---@return boolean fits
function Character:set_up(up) end

--- Moves through everything, with interpolation, velocity and triggers. Until its next `move`, no
--- platform carries or pushes it.
---@param displacement gait.Vector
function Character:translate(displacement) end

--- Puts its feet there, with no collision, interpolation or velocity. The next move first gets out of
--- any overlap.
---@param position gait.Vector
function Character:teleport(position) end

--- Makes a collider follow this character. The two never block each other, and a filter that ignores
--- the character ignores the collider too.
---@param collider gait.Collider Not a rigid body or a character.
---@param offset gait.Vector? From the feet, with -Z ahead.
---@param rotation gait.Rotation?
function Character:attach(collider, offset, rotation) end

--- Leaves an attached collider where it is.
---@param collider gait.Collider
function Character:detach(collider) end
