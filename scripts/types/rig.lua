---@meta

--- One of a model's animations.
---@class gait.Clip
---@field name string As in the model's file; or the name of its own file, if it has one.
---@field index integer Its place in `rig.clips`.
---@field duration number Seconds; may be 0.
---@field speed number? The m/s at which its feet stay planted, measured from the clip. Nil if they do not push.

--- A clip that is playing.
---@class gait.ClipLayer
---@field clip gait.Clip One of `rig.clips`.
---@field time number Seconds into the clip; held at its ends.
---@field weight number Its share of the pose. The weights are scaled to add up to 1.

--- A character's model, as `style.animate` gets it. The same table comes on every frame, until the
--- model changes. It is for looks only: nothing in it reaches the simulation.
---@class gait.Rig
---@field clips gait.Clip[] The model's animations.
---@field height number How tall it stands, in metres: the height of the style's capsule.
---@field layers gait.ClipLayer[] What plays, at most 8. With none, the model is in its rest pose.
---@field scale number Multiplies the size that fits the capsule. Starts at 1.
---@field squash number Multiplies its height alone, with the feet staying put. Starts at 1.
---@field yaw number Degrees to turn it by, so that it faces +Z. Starts as the model's `yaw`, or as its walk asks.
---@field state table Yours, kept from frame to frame.
