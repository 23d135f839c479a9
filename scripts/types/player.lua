---@meta

--- A character that runs a style: the player, or an actor.
---@class gait.Player : gait.Character
---@field world gait.World The world that it is in.
---@field state table The style's own memory. It survives a reload; a swap or a respawn empties it.
---@field yaw number The way its model faces. It follows `input.yaw` until a script writes it.
---@field steers boolean True once a script has written `yaw`. Read only.
---@field eye number The height of its eye above its feet. It starts at 0.9 of the height.
---@field spawn vec3 Where it respawns. Set it for a checkpoint.
---@field spawn_yaw number The way it faces there.
---@field animator gait.Animator The values that choose its model's clips.
local Player = {}

--- Throws the character, by calling its style's `on_launch` at once.
---@param velocity gait.Vector
function Player:launch(velocity) end

--- Sends it back to its `spawn` at the end of this tick, and starts its style again.
function Player:respawn() end

--- Turns the character to face `yaw`, as a teleporter would. For the player, the view turns too.
---@param yaw number
function Player:face(yaw) end

--- Gives an actor its input, which holds until it is next fed. The player cannot be fed.
---@param input gait.TickInput
function Player:feed(input) end

--- Named values that a style sets, the HUD shows and an `animate` function reads.
---@class gait.Animator
local Animator = {}

--- Sets a value. There can be 64, and a name or a string holds up to 31 bytes.
---@param name string
---@param value number|boolean|string
function Animator:set(name, value) end

--- Reads a value.
---@param name string
---@return any value Nil if it has not been set.
function Animator:get(name) end

--- What `world:actor` takes.
---@class gait.ActorOptions
---@field style string A style's name, or a path from the calling script.
---@field position gait.Vector? Where its feet start, and where it respawns.
---@field yaw number? The way it faces.
---@field params table<string, gait.Value>? Its own values for the style's parameters.
---@field name string? As for any collider.
---@field layer string? Default "player".
---@field color (string|number[]|vec3)? The colour of its model.
---@field data table? For your own use.

---@class gait.World
---@field player gait.Player The player, or nil in a world made by `gait.world`.
local World = {}

--- Makes a character that runs a style on the input that you feed it. Only in a game.
---@param options gait.ActorOptions
---@return gait.Player
function World:actor(options) end
