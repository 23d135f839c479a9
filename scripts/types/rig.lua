---@meta

--- One of a model's animations.
---@class gait.Clip
---@field name string As in the model's file; or the name of its own file, if it has one.
---@field index integer Its place in `rig.clips`.
---@field duration number Seconds; may be 0.
---@field speed number? The m/s at which its feet stay planted, measured from the clip. Nil if they do not push.
---@field height number About how tall the model is half way through it, in metres.

--- A clip that is playing.
---@class gait.ClipLayer
---@field clip gait.Clip One of `rig.clips`.
---@field time number Seconds into the clip; held at its ends.
---@field weight number Its share of the pose. The weights are scaled to add up to 1.
---@field offset gait.Vector? As the rig's, for this clip alone. It fades with the weight.
---@field rotation gait.Rotation? Likewise.

--- A character's model, as `style.animate` gets it. The same table comes on every frame, until the
--- model changes. It is for looks only: nothing in it reaches the simulation.
---@class gait.Rig
---@field clips gait.Clip[] The model's animations.
---@field height number How tall it stands, in metres: the height of the style's capsule.
---@field layers gait.ClipLayer[] What plays, at most 8. With none, the model is in its rest pose.
---@field scale number Multiplies the size that fits the capsule. Starts at 1.
---@field squash number Multiplies its height alone, with the feet staying put. Starts at 1.
---@field yaw number Degrees to turn it by, so that it faces +Z. Starts as the model's `yaw`.
---@field offset gait.Vector Moves it from the character's feet, in metres: X is to its right, Y up and -Z ahead. Starts as zero.
---@field rotation gait.Rotation Turns it about its feet, in those axes: `{ -20, 0, 0 }` tips it forward. Starts as none.
---@field state table Yours, kept from frame to frame.
local Rig = {}

--- Where a clip puts some joints, in the axes of `offset`, and before any `offset`, `rotation` or `squash`.
---@param word string Part of their names, in any case. "hand" gives the point between the two wrists.
---@param clip gait.Clip
---@param time number Seconds into it.
---@return vec3? position Nil if no joint has such a name.
function Rig:locate(word, clip, time) end
