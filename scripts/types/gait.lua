---@meta

--- The table that holds Gait's functions.
---@class gait
gait = {}

--- Declares a script's parameters. Each item is a heading, a list of more items, or
--- `{ name, value, min = , max = , step = , unit = , tip = , choices = }` with a number, boolean or string.
--- A curve has `curve = keys` in place of a value, and its `min`, `max`, `step` and `unit` are for y.
---@param list table
---@param into gait.Params? Existing parameters to add these to. A name that is already there is left as it is.
---@return gait.Params
function gait.params(list, into) end

--- The keys of a curve: 1 to 32 of `{ x, y }`, in order of rising x.
---@alias gait.CurveKeys number[][]

--- A smooth function, called as `curve(x)`. It passes through its keys, never overshoots them, and is flat beyond
--- the ends. `#curve` counts its keys, `curve[i]` gives one as `{ x, y }`, and `tostring` writes them all as Lua.
---@class gait.Curve
---@overload fun(x: number): number

--- Makes a curve that has no control in the panel. Given a curve, it returns the same one.
---@param keys gait.CurveKeys|gait.Curve
---@return gait.Curve
function gait.curve(keys) end

--- A value for a parameter.
---@alias gait.Value number|boolean|string|gait.CurveKeys|gait.Curve

--- Shows a value in the HUD and its graphs. An actor's are ignored.
---@param name string
---@param value any
function gait.watch(name, value) end

--- Adds a line to the HUD's log. One that repeats is counted, and an actor's are ignored.
---@param text any
function gait.log(text) end

--- Plays a sound: `footstep`, `jump`, `land`, `shot`, `checkpoint`, `dash`, or a WAV or Ogg file of the mod's.
--- Actors, and ticks that are run again, are silent.
--- The pitch is held between 0.5 and 2.
---@param name string
---@param options { position: gait.Vector?, volume: number?, pitch: number? }? With no position it is heard everywhere.
function gait.sound(name, options) end

--- Seconds of game time. In a tick it is the time at the tick's end.
---@return number
function gait.time() end

--- Starts a task: a coroutine that runs at once, up to its first `gait.wait`.
---@param fn function
---@param ... any Its arguments.
---@return gait.Task
function gait.spawn(fn, ...) end

--- Inside a task, waits in game time.
---@param seconds number? Left out, it waits for the next tick.
function gait.wait(seconds) end

--- A coroutine started by `gait.spawn`.
---@class gait.Task
---@field running boolean False once it has ended or been stopped.
local Task = {}

--- Ends it. Stopping one that has ended does nothing.
function Task:stop() end

--- Gizmos, which last for one tick or frame and show only while gizmos are on. An actor draws none.
---@class gait.draw
gait.draw = {}

--- False for an actor, so that a crowd need not work out gizmos that would be dropped.
---@return boolean
function gait.draw.enabled() end

--- A line.
---@param from gait.Vector
---@param to gait.Vector
---@param color (string|number[]|vec3)?
function gait.draw.line(from, to, color) end

--- An arrow.
---@param origin gait.Vector
---@param vector gait.Vector
---@param color (string|number[]|vec3)?
function gait.draw.ray(origin, vector, color) end

--- A wire sphere.
---@param center gait.Vector
---@param radius number
---@param color (string|number[]|vec3)?
function gait.draw.sphere(center, radius, color) end

--- An axis-aligned wire box.
---@param center gait.Vector
---@param half_extents gait.Vector
---@param color (string|number[]|vec3)?
function gait.draw.box(center, half_extents, color) end

--- A wire capsule; `a` and `b` are the centres of its end spheres.
---@param a gait.Vector
---@param b gait.Vector
---@param radius number
---@param color (string|number[]|vec3)?
function gait.draw.capsule(a, b, radius, color) end

--- A few words in the world.
---@param position gait.Vector
---@param text any
---@param color (string|number[]|vec3)?
function gait.draw.text(position, text, color) end

--- The same shapes as `gait.draw`, but always shown: for ropes and crosshairs.
---@class gait.show
gait.show = {}

--- A line.
---@param from gait.Vector
---@param to gait.Vector
---@param color (string|number[]|vec3)?
function gait.show.line(from, to, color) end

--- An arrow.
---@param origin gait.Vector
---@param vector gait.Vector
---@param color (string|number[]|vec3)?
function gait.show.ray(origin, vector, color) end

--- A wire sphere.
---@param center gait.Vector
---@param radius number
---@param color (string|number[]|vec3)?
function gait.show.sphere(center, radius, color) end

--- An axis-aligned wire box.
---@param center gait.Vector
---@param half_extents gait.Vector
---@param color (string|number[]|vec3)?
function gait.show.box(center, half_extents, color) end

--- A wire capsule; `a` and `b` are the centres of its end spheres.
---@param a gait.Vector
---@param b gait.Vector
---@param radius number
---@param color (string|number[]|vec3)?
function gait.show.capsule(a, b, radius, color) end

--- A few words in the world.
---@param position gait.Vector
---@param text any
---@param color (string|number[]|vec3)?
function gait.show.text(position, text, color) end
