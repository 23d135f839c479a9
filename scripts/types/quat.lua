---@meta

--- A rotation. It cannot be changed. `q * v` turns a vector, and `a * b` turns by `b`, then by `a`.
---@class quat
---@field x number Part of the unit quaternion.
---@field y number Part of the unit quaternion.
---@field z number Part of the unit quaternion.
---@field w number Part of the unit quaternion.
---@operator mul(vec3): vec3
---@operator mul(quat): quat
local Quat = {}

--- Wherever a rotation is taken, `{pitch, yaw, roll}` in degrees is too.
---@alias gait.Rotation quat|number[]

--- This at `t` = 0, and `other` at 1, turning the short way at an even pace.
---@param other gait.Rotation
---@param t number
---@return quat
function Quat:slerp(other, t) end

--- Turns `degrees` toward `target`, and never past it.
---@param target gait.Rotation
---@param degrees number
---@return quat
function Quat:rotate_toward(target, degrees) end

--- How far apart two rotations are, from 0 to 180 degrees.
---@param other gait.Rotation
---@return number
function Quat:angle(other) end

--- The rotation that undoes it.
---@return quat
function Quat:inverse() end

--- The angles from which `quat.euler` makes it. Pitch is within 90 degrees, and the others within 180.
---@return number pitch
---@return number yaw
---@return number roll
function Quat:angles() end

--- Makes rotations.
---@class gait.QuatLibrary
---@field identity quat Turns nothing.
quat = {}

--- Applies roll (about Z), then pitch (X), then yaw (Y). Positive yaw turns left, and positive pitch up.
---@param pitch number
---@param yaw number
---@param roll? number 0 if left out.
---@return quat
function quat.euler(pitch, yaw, roll) end

--- Turns about `axis`, anticlockwise as seen from its tip.
---@param axis gait.Vector
---@param degrees number
---@return quat
function quat.about(axis, degrees) end

--- The shortest turn that takes one direction to another.
---@param from gait.Vector
---@param to gait.Vector
---@return quat
function quat.between(from, to) end
