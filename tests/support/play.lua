-- Plays a game without a window, and watches what the player does.
local play = {}

play.RATES = { 30, 60, 240 }

local Run = {}
Run.__index = Run

-- Takes the options of gait.game, and `build(world)` to furnish the level, `at` to stand somewhere else.
-- A `level` of false is the style's own.
function play.start(options)
  local game = gait.game {
    style = options.style,
    camera = options.camera,
    level = options.level == nil and "flat" or options.level or nil,
    rate = options.rate,
    params = options.params,
  }
  local run = setmetatable({ game = game, player = game.player, world = game.world, view = game.view }, Run)
  run.rate = options.rate or game.rate
  run.built = options.build and options.build(game.world)
  if options.at then game.player:teleport(options.at) end
  run:hold(options.settle or 0.5, {})
  return run
end

function Run:tick(keys)
  self.game:tick(keys or {})
  if self.game.error then error(self.game.error, 0) end
end

function Run:frame(input, dt)
  self.game:frame(input or {}, dt or 1 / 60)
  if self.game.error then error(self.game.error, 0) end
end

-- Holds keys (or calls keys(tick) for them) for a time. Returns what happened in it.
function Run:hold(seconds, keys)
  local player = self.player
  local start = player.position
  local seen = { high = -math.huge, airborne = 0, take_offs = 0, fastest = 0 }
  for tick = 1, math.floor(seconds * self.rate + 0.5) do
    local was_grounded = player.grounded
    self:tick(type(keys) == "function" and keys(tick) or keys)
    seen.high = math.max(seen.high, player.position.y - start.y)
    seen.fastest = math.max(seen.fastest, self:speed())
    if not player.grounded then seen.airborne = seen.airborne + 1 end
    if was_grounded and not player.grounded then seen.take_offs = seen.take_offs + 1 end
  end
  seen.moved = player.position - start
  return seen
end

-- Ticks until done() is true. Returns how many ticks that took.
function Run:count(keys, done)
  for tick = 1, 60 * self.rate do
    self:tick(type(keys) == "function" and keys(tick) or keys)
    if done() then return tick end
  end
  error("it had not happened after a minute", 2)
end

-- Along the ground.
function Run:speed()
  return self.player.velocity:flat():length()
end

-- A slope that falls toward -Z from a deck at the origin, `height` up.
function play.downhill(world, degrees, height)
  local length = height / math.tan(math.rad(degrees))
  world:box { center = { 0, height / 2, 2 }, size = { 6, height, 4 } }
  world:ramp { center = { 0, height / 2, -length / 2 }, size = { 6, height, length }, rotation = { 0, 180, 0 } }
end

-- Makes one test for each tick rate. The body gets a function like play.start that plays at that rate.
function play.at_each_rate(test, style)
  return function(name, body)
    for _, rate in ipairs(play.RATES) do
      test(("%s: %s (%d Hz)"):format(style, name, rate), function()
        body(function(options)
          options = options or {}
          options.style, options.rate = style, rate
          return play.start(options)
        end, rate)
      end)
    end
  end
end

return play
