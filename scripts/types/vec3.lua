---@meta

--- A point or a direction, in doubles. It cannot be changed: operators and methods return a new one.
--- `+`, `-` and `==` take two of them; `*` and `/` take a number, or work on each axis.
---@class vec3
---@field x number Rightward.
---@field y number Upward.
---@field z number Backward: yaw 0 looks along -Z.
---@operator add(gait.Vector): vec3
---@operator sub(gait.Vector): vec3
---@operator mul(number|vec3): vec3
---@operator div(number|vec3): vec3
---@operator unm: vec3
local Vec3 = {}

--- Wherever a vec3 is taken, `{x, y, z}` is too.
---@alias gait.Vector vec3|number[]

--- How long it is.
---@return number
function Vec3:length() end

--- Its length times itself, which is enough to compare two lengths.
---@return number
function Vec3:length_squared() end

--- The same direction with a length of 1. A zero vector stays zero.
---@return vec3
function Vec3:normalized() end

--- The dot product: how much of it lies along `other`, if that has a length of 1.
---@param other gait.Vector
---@return number
function Vec3:dot(other) end

--- The cross product, which is perpendicular to both. `vec3.forward:cross(vec3.up)` is `vec3.right`.
---@param other gait.Vector
---@return vec3
function Vec3:cross(other) end

--- How far apart two points are.
---@param other gait.Vector
---@return number
function Vec3:distance(other) end

--- The angle between two directions, from 0 to 180 degrees. It is 0 if either has no length.
---@param other gait.Vector
---@return number
function Vec3:angle(other) end

--- This at `t` = 0, and `other` at 1. Other values of `t` go on along the line.
---@param other gait.Vector
---@param t number
---@return vec3
function Vec3:lerp(other, t) end

--- Goes `distance` toward `target`, and never past it. A negative distance goes away from it.
---@param target gait.Vector
---@param distance number
---@return vec3
function Vec3:move_toward(target, distance) end

--- The same direction, shortened to `max` if it is longer.
---@param max number
---@return vec3
function Vec3:clamp_length(max) end

--- The same with a `y` of 0.
---@return vec3
function Vec3:flat() end

--- The same with another `x`.
---@param x number
---@return vec3
function Vec3:with_x(x) end

--- The same with another `y`.
---@param y number
---@return vec3
function Vec3:with_y(y) end

--- The same with another `z`.
---@param z number
---@return vec3
function Vec3:with_z(z) end

--- The vector with its component along `normal` removed. `normal` may have any length.
---@param normal gait.Vector
---@return vec3
function Vec3:project_on_plane(normal) end

--- Its three numbers.
---@return number x
---@return number y
---@return number z
function Vec3:unpack() end

--- `vec3(x, y, z)` makes a vector, as does `vec3{x, y, z}`. `vec3()` is zero. NaN and infinity are
--- errors here, so that they are caught where they arise.
---@class gait.Vec3Library
---@field zero vec3 (0, 0, 0)
---@field one vec3 (1, 1, 1)
---@field up vec3 (0, 1, 0)
---@field down vec3 (0, -1, 0)
---@field forward vec3 (0, 0, -1)
---@field back vec3 (0, 0, 1)
---@field right vec3 (1, 0, 0)
---@field left vec3 (-1, 0, 0)
---@overload fun(x: number, y: number, z: number): vec3
---@overload fun(from?: gait.Vector): vec3
vec3 = {}
