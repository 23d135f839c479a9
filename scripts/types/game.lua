---@meta

--- What `gait.game` takes. Scripts are named as in `gait list`, or by a path.
---@class gait.GameOptions
---@field style string? Default: the level's own, or else "classic".
---@field level string? A Lua level or a model file. Default: the style's own, or else "flat".
---@field level_source string? A level's Lua text, in place of a file.
---@field camera string? Default: the style's own.
---@field rate number? Ticks a second, in place of every style's own.
---@field params table<string, gait.Value>? Values for the style's or the camera's parameters.
---@field scale number? For a model as the level; see `world:load`.
---@field up "y"|"z"? Likewise.
---@field layer string? Likewise.

--- Makes the same game that the window runs. Only in `gait run`. A script that does not load raises.
---@param options gait.GameOptions?
---@return gait.Game
function gait.game(options) end

--- Opens a recording as a game whose `tick` takes no input. Only in `gait run`.
---@param path string
---@param options { style: string?, level: string?, camera: string? }? These replace the recorded scripts.
---@return gait.Game
function gait.replay(path, options) end

--- A moment of one game, from `game:snapshot`.
---@class gait.Snapshot

--- A game with no window. It has a Lua state of its own: you get handles to its objects, and copies of its tables.
---@class gait.Game
---@field player gait.Player The player.
---@field world gait.World Its world. What you change there is journalled, so rewinds and recordings keep it.
---@field view gait.View What the camera made.
---@field ticks integer How many have run.
---@field time number Seconds of game time.
---@field rate number Ticks a second.
---@field error string? The current script error, as `file:line: cause`.
---@field problem { file: string, line: integer, source_line: string, cause: string, pauses: boolean }? `error`, split.
---@field watches table<string, any> The last value of each `gait.watch` since its script was last reloaded.
---@field log string[] The last 64 lines of the HUD's log.
---@field sounds { name: string, position: vec3?, volume: number, pitch: number }[] The last 32 sounds asked for.
---@field gizmos gait.Gizmo[] What the latest tick and frame drew.
---@field style gait.ScriptInfo The style in play.
---@field camera gait.ScriptInfo The camera in play.
---@field level gait.ScriptInfo The level in play.
---@field actions { name: string, key: string?, used: boolean }[] Built-in, then the scripts' own. Hints show those `used`.
---@field capsule gait.Capsule The style's, with the defaults filled in.
---@field params table<string, any> The values of the style's parameters.
---@field camera_params table<string, any> The values of the camera's parameters.
---@field history { first: integer, last: integer, bytes: integer, state_bytes: integer } The ticks that are kept.
local Game = {}

--- Runs one tick. A replay gives false at its end, and a message too where it first differs or fails.
---@param input gait.TickInput?
---@return boolean ran
---@return string? message The error that has paused the game.
function Game:tick(input) end

--- Runs the camera and `style.frame` once.
---@param input gait.FrameInput?
---@param dt number? Default: one tick's length.
---@param blend number? From 0, the tick before, to 1, the latest and the default.
function Game:frame(input, dt, blend) end

--- Reloads the files whose contents have changed: all of them, or none.
---@return boolean well False if a script still has an error.
---@return string? message
function Game:reload() end

--- Reloads as the window does: it looks at time stamps, and lets a save that is under way finish.
---@return "nothing"|"reloaded"|"failed" result
---@return string? path A file that changed.
function Game:poll() end

--- Changes the style in place, keeping position and velocity, and clears a style's error.
---@param style string
---@return boolean swapped False if it does not load or start, which changes nothing.
---@return string? message
function Game:swap(style) end

--- Changes the camera, which then stays through swaps of style.
---@param camera string
---@return boolean swapped
---@return string? message
function Game:swap_camera(camera) end

--- Changes the level, and spawns the player in it.
---@param level string
---@return boolean swapped
---@return string? message
function Game:swap_level(level) end

--- Sends the player back to the spawn.
---@return boolean respawned
---@return string? message
function Game:respawn() end

--- Frees the game now, and finishes any recording. Collecting it, or `<close>`, does the same.
function Game:close() end

--- Tunes a parameter of the style, or else of the camera. "camera.fov" is always the camera's.
---@param name string
---@param value gait.Value
function Game:set(name, value) end

--- What the tuning panel is built from.
---@param role "style"|"camera"? Default "style".
---@return gait.ParamInfo[]
function Game:describe_params(role) end

--- Writes the tuned values into the script, changing only their literals. Raises if the file cannot be written.
--- An installed Gait saves one of its own styles as a copy in the user's data folder, and the game plays on in that.
---@param role "style"|"camera"? Default "style".
---@return integer written
---@return string? left_alone A line for each value that could not be written, with the reason.
function Game:save_params(role) end

--- The names of the script's own presets, and of those saved beside it.
---@param role "style"|"camera"? Default "style".
---@return string[]
function Game:presets(role) end

--- Sets the values that a preset names, and puts the rest back to the file's.
---@param name string? Left out, it puts them all back.
---@param role "style"|"camera"? Default "style".
function Game:apply_preset(name, role) end

--- Saves the values that differ from the file as a preset beside it.
---@param name string
---@param role "style"|"camera"? Default "style".
function Game:save_preset(name, role) end

--- A string that covers all that a later tick can depend on, code and parameters included.
---@return string
function Game:hash() end

--- Goes back and forgets the later ticks. It restores the world, scripts, tasks, code and parameters.
---@param ticks integer How many. More than history holds is an error.
function Game:rewind(ticks) end

--- Keeps this moment, to come back to. Any number may be kept.
---@return gait.Snapshot
function Game:snapshot() end

--- Returns to a snapshot of this game, with the code and parameters of that moment. It can be restored again.
---@param snapshot gait.Snapshot
function Game:restore(snapshot) end

--- Goes back, then runs the same inputs again with the latest code and parameters.
---@param ticks integer How many.
---@return boolean well False if a script failed on the way. Fix it, and call this again.
---@return string? message
function Game:resimulate(ticks) end

--- Shows the world as it was, keeping what came after until the next tick.
---@param tick integer From `history.first` to `history.last`.
function Game:seek(tick) end

--- The player's path, a sample for each tick.
---@param first integer? Default `history.first`.
---@param last integer? Default `history.last`.
---@return gait.Sample[]
function Game:trail(first, last) end

--- What the timeline shows under its track, for all of history.
---@return gait.Lanes
function Game:lanes() end

--- The next tick at which the move, an action, or a text or boolean watch differs from the tick before.
---@param tick integer? Where to start. Default: the current tick.
---@return integer? tick
function Game:next_change(tick) end

--- Like `next_change`, but searching backward.
---@param tick integer? Where to start. Default: the current tick.
---@return integer? tick
function Game:previous_change(tick) end

--- Moves a press to other ticks, and runs history again from there, as `resimulate` does.
--- It must stay a tick clear of that action's other presses.
---@param action string
---@param tick integer Any tick of the press.
---@param first integer Its new first tick.
---@param last integer? Its new last tick. By default it keeps its length.
---@return boolean well False if a script failed on the way. The press has still moved.
---@return string? message
function Game:move_press(action, tick, first, last) end

--- `player.state` at the current tick, as the inspector lists it.
---@return gait.StateRow[]
function Game:inspect() end

--- Writes the run so far as a recording, or only a stretch of it. Raises if it cannot.
---@param path string
---@param first integer? The tick at which it starts. Default 0.
---@param last integer? The tick at which it ends. Default: the latest.
---@return true
---@return string contents Says which of your scripts and levels are inside.
function Game:save(path, first, last) end

--- Writes the run so far as a recording, and keeps adding to the file as the game goes.
---@param path string
function Game:record(path) end

--- Finishes the file that `record` began. Raises if it cannot be written.
---@return true
---@return string? contents As from `save`.
function Game:stop_recording() end

--- Writes a stretch as a [kept test](../designer/kept-tests.md), as "Keep as a test" does. Raises if it cannot.
--- It replaces no file but another kept test.
---@param path string Usually in a mod's `tests/`, and ending in `.lua`.
---@param first_tick integer The tick at which the stretch starts.
---@param last_tick integer The tick at which it ends.
---@param options gait.KeepOptions? Default: what came of the stretch.
---@return true
---@return string says What it tests, such as `can land on "far ledge"`.
function Game:keep_test(path, first_tick, last_tick, options) end

--- What a kept test is to be about. Give at most one of the four outcomes.
---@class gait.KeepOptions
---@field impossible boolean? With no outcome, true means the ledge that the last jump missed, or else its landing.
---@field lands_on (string|gait.Vector)? A collider's name, or where it is at the start.
---@field lands_at gait.Vector? A place on the ground.
---@field enters string? A trigger's name.
---@field reaches gait.Vector? Any place.
---@field within number? How near to a place counts. Default 1.

--- A style, camera or level.
---@class gait.ScriptInfo
---@field name string Its file's name, without the extension.
---@field title string Its `name` field, or else the same.
---@field about string Its `about` field.
---@field path string Its file.

--- A parameter.
---@class gait.ParamInfo
---@field name string As the script declares it.
---@field kind "number"|"boolean"|"choice"|"text"|"curve" Which control the panel shows.
---@field heading string The heading that it is under.
---@field unit string May be empty.
---@field tip string May be empty.
---@field min number? The least that it can be tuned to.
---@field max number? The most.
---@field step number? What its slider moves by.
---@field choices string[]? For a choice.
---@field value any As tuned.
---@field file_value any As written in the script.
---@field differs boolean Whether `value` differs from `file_value`.

--- The player after one tick.
---@class gait.Sample
---@field tick integer Which.
---@field time number Its game time.
---@field position vec3 Of the feet.
---@field velocity vec3 As `player.velocity`.
---@field yaw number As `player.yaw`.
---@field grounded boolean As `player.grounded`.
---@field took_off boolean It left the ground in this tick.
---@field landed boolean It reached the ground in this tick.
---@field teleported boolean No line joins it to the sample before.

--- Values over time. Each lane is a list of spans, in order.
---@class gait.Lanes
---@field move gait.Span[] `player.state.move` while that is a string, and otherwise "ground" or "air".
---@field actions table<string, gait.Span[]> The presses of each action that was held.
---@field watches table<string, gait.Span[]> The values of each `gait.watch`, with a gap where it had none.

--- A run of ticks with one value.
---@class gait.Span
---@field first integer Its first tick.
---@field last integer Its last.
---@field value number|boolean|string For a vec3, its length.

--- A line of the inspector.
---@class gait.StateRow
---@field path string Such as "dash.time" or "points[2]".
---@field text string The value, as shown.
---@field changed boolean Whether it, or anything within it, differs from the tick before.
---@field was string? If so, its text at that tick.

--- Something that `gait.draw` or `gait.show` drew.
---@class gait.Gizmo
---@field kind "line"|"ray"|"sphere"|"box"|"capsule"|"text" Which function drew it.
---@field a vec3 Its start, centre or position.
---@field b vec3 Its end, or a box's half extents.
---@field radius number Of a sphere or a capsule.
---@field text string Of a text.
---@field color number[] Red, green, blue and opacity.
---@field always boolean True from `gait.show`.
