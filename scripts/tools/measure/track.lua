-- A game on an endless floor, played as a person would: by keys alone, knowing nothing of the style.
-- Every trial starts from a fresh spawn, and heads toward -Z.

---@class gait.Track
---@field game gait.Game
---@field player gait.Player
---@field dt number
---@field axis "move_y"|"move_x" The one that goes ahead: a side-on style has no forward.
---@field built gait.Collider[]
local Track = {}
Track.__index = Track

--- Seconds of standing still after a spawn, for the player to come to rest.
Track.SETTLE_TIME = 0.15

---@class gait.Keys
---@field ahead number? From -1 to 1.
---@field jump boolean?
---@field run boolean?
---@field crouch boolean?

---@param style string
---@param params table<string, any>
---@param rate number?
---@return gait.Track
function Track.new(style, params, rate)
  local game = gait.game { style = style, level = "flat", params = params, rate = rate }
  local track = setmetatable(
    { game = game, player = game.player, dt = 1 / game.rate, axis = "move_y", built = {} },
    Track
  )
  track:find_axis()
  return track
end

--- Call it again after a change of parameters.
function Track:find_axis()
  self.axis = "move_y"
  self:reset()
  local moves = self:wait(0.5, { ahead = 1 }, function()
    return self:travelled() >= 0.001
  end)
  if not moves then self.axis = "move_x" end
end

--- Clears what the last trial built, calls `build`, and spawns the player anew.
---@param at vec3?
---@param build (fun(world: gait.World): gait.Collider, gait.Collider?)?
function Track:reset(at, build)
  for _, collider in ipairs(self.built) do
    collider:destroy()
  end
  self.built = build and { build(self.game.world) } or {}
  self.player.spawn = at or vec3.zero
  self.player:respawn()
  self:hold(Track.SETTLE_TIME, {})
end

---@param keys gait.Keys
function Track:tick(keys)
  local game, sideways = self.game, self.axis == "move_x"
  game:tick {
    [self.axis] = keys.ahead,
    yaw = sideways and 90 or 0,
    pitch = 0,
    jump = keys.jump,
    run = keys.run,
    crouch = keys.crouch,
  }
  if game.error then error(game.error, 0) end
end

--- The nearest whole number of ticks, and at least one.
---@param self { dt: number }
---@param seconds number
---@return integer
function Track.ticks_in(self, seconds)
  return math.max(1, math.floor(seconds / self.dt + 0.5))
end

---@param seconds number
---@param keys gait.Keys
function Track:hold(seconds, keys)
  self:repeat_tick(self:ticks_in(seconds), keys)
end

---@param count integer
---@param keys gait.Keys
function Track:repeat_tick(count, keys)
  for _ = 1, count do
    self:tick(keys)
  end
end

--- Holds the keys until `done` says so. Returns the ticks that took, or nil after `patience` seconds.
---@param patience number
---@param keys gait.Keys
---@param done fun(): boolean
---@return integer?
function Track:wait(patience, keys, done)
  for tick = 1, self:ticks_in(patience) do
    self:tick(keys)
    if done() then return tick end
  end
end

---@return number
function Track:travelled()
  return -self.player.position.z
end

---@return number
function Track:height()
  return self.player.position.y
end

--- Ahead is positive.
---@return number
function Track:speed()
  return -self.player.velocity.z
end

--- The greatest value from `low` to `high` for which `works`, to within `precision`. `low` is taken to work.
---@param low number
---@param high number
---@param precision number
---@param works fun(value: number): boolean
---@return number
function Track.greatest(low, high, precision, works)
  low, high = math.floor(low / precision), math.ceil(high / precision) + 1
  while high - low > 1 do
    local middle = math.floor((low + high) / 2)
    if works(middle * precision) then
      low = middle
    else
      high = middle
    end
  end
  return low * precision
end

return Track
