---@meta

--- What the player asks for. The actions are `jump`, `run`, `crouch`, `fire`, `dash`, `free_cursor`
--- and those that the style binds, or in frame code the camera; any other name is an error.
---@class gait.Input
---@field move_x number Rightward, from -1 to 1.
---@field move_y number Forward, from -1 to 1.
---@field yaw number The way the view looks, about the player's `up`.
---@field pitch number How far it looks up.
---@field look_x number Mouse counts to the right since the last frame. 0 in a tick.
---@field look_y number Mouse counts down since the last frame. 0 in a tick.
---@field scroll number Notches scrolled up since the last frame. 0 in a tick.
local Input = {}

--- The direction that the player asks to move in, in world space: perpendicular to `up`, and at most 1 long.
---@param speed number? Multiplies it, so that the result is the velocity wanted. Default 1.
---@return vec3
function Input:wish(speed) end

--- Whether the action is held.
---@param action string|string[] With a list, whether any of them is.
---@return boolean
function Input:down(action) end

--- Whether the action has just been pressed. Each press reaches exactly one tick, however short it was.
---@param action string|string[] With a list, whether any of them has.
---@return boolean
function Input:pressed(action) end

--- Whether the action has just been released.
---@param action string|string[] With a list, whether any of them has.
---@return boolean
function Input:released(action) end

--- One tick's input as a table: `move_x`, `move_y`, `yaw`, `pitch`, and `true` for each action held.
--- What is left out is released, but yaw and pitch stay as they were.
---@alias gait.TickInput table<string, number|boolean>

--- One frame's input as a table: `look_x`, `look_y`, `scroll`, and `true` for each action held.
---@alias gait.FrameInput table<string, number|boolean>

--- What a camera sets. It keeps its values from one frame to the next.
---@class gait.View
---@field position vec3 Where it looks from.
---@field yaw number About the player's `up`. The next tick gets it.
---@field pitch number Positive looks up. The next tick gets it.
---@field roll number About the line of sight.
---@field rotation quat Takes `vec3.forward` to where it looks, in the world. Read only.
---@field fov number From the bottom of the window to its top, from 1 to 179 degrees.
---@field cursor "locked"|"free" Whether the mouse is captured.
---@field show_player boolean Whether the player's model is drawn.
---@field near number The distance to the near plane: 0.1, or less for a wide view or a small capsule. Read only.
---@field aspect number The window's width over its height. A camera can only read it.
---@field state table The camera's own memory. It survives a reload, and rewinds. Another camera starts with none.
