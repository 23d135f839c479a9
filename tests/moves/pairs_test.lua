-- Every pair of moves, played together with random keys in a yard that has something for each.
local test, expect = ...
local scratch = require("support.scratch")
local with = require("moves.with")

local NAMES = scratch.list("scripts/lib/moves", "(.*)%.lua$")
local TICKS = 400

-- The keys and the checks are in the game itself, where they are quick and see the real state.
local STYLE = [=[
local motion, moves = require("lib.motion"), require("lib.moves")
local crouch = require("lib.crouch")
local STATURE = { height = 1.8, eye = 1.62, crouched_height = 0.9, crouched_eye = 0.8 }
local names, direct, crouches = { %q, %q }, %s, %s
local calls = {}
for i, name in ipairs(names) do
  local move = require("lib.moves." .. name)
  local start, stop = move.start, move.stop
  function move.start(player, ...)
    assert(not player.data.running, "two moves run at once")
    player.data.running, player.data[name] = name, true
    if start then start(player, ...) end
  end
  function move.stop(player, own)
    assert(player.data.running == name, "a move was stopped that did not run")
    player.data.running = nil
    if stop then stop(player, own) end
  end
  calls[i] = moves.direct(move)
end
return {
  moves = not direct and names or nil, actions = { roll = "f", grapple = "e" },
  start = motion.start, on_launch = motion.launch,
  tick = function(player, input, dt)
    if direct and (input:down("fire") or calls[1](player, input, dt) or calls[2](player, input, dt)) then return end
    local state = player.state
    if crouches then crouch.tick(player, input:down("crouch"), STATURE, 20, dt) end
    local grounded = player.grounded and state.rise <= 0
    state.stride = state.stride:move_toward(input:wish() * 9, 80 * dt)
    if grounded and input:pressed("jump") then motion.jump(player, 8) end
    motion.move(player, motion.fall(state, 20, dt), dt, grounded)
  end,
}]=]

local LEVEL = [=[
local actor, keys, idle = nil, { yaw = 0 }, 0
local function box(world, x, z, size, fields)
  fields = fields or {}
  fields.center, fields.size = vec3(x, (fields.y or 0) + size[2] / 2, z), size
  fields.y = nil
  return world:box(fields)
end
local function check_plain(value)
  assert(type(value) ~= "function" and type(value) ~= "thread" and value == value, "the state is not plain data")
  for _, field in pairs(type(value) == "table" and value or {}) do check_plain(field) end
end
local function check(world)
  local state, feet = actor.state, actor.position
  local move = state.move
  assert(move == actor.data.running and (move ~= nil) == (state.move_state ~= nil), "the move is not the one started")
  assert(move == "wall_run" or not state.roll, "the view leans with no wall run")
  local radius = actor.radius
  local function touches(height, by)
    return world:check_capsule(feet + vec3.up * radius, feet + vec3.up * (height - radius), radius - by, { ignore = actor })
  end
  assert(not touches(actor.height, 0.03), "it is inside something")
  assert(actor.velocity:length() < 45, "it is too fast")
  local may_be_low = move == "roll" or move == "slide" or keys.crouch or touches(1.85, -0.01)
  idle = (move or may_be_low) and 0 or idle + 1
  if idle > 1 then assert(actor.height > 1.79, "it stays low with room to stand") end
  if idle > 30 then assert(math.abs(actor.eye - 1.62) < 0.01, "its eye stays low") end
  if math.random() < 0.05 then check_plain(state) end
end
local function interrupt()
  if math.random() < 0.5 then
    actor:teleport { 0, 3.5, 0 }
  else
    actor:launch { math.random(-5, 5), 6, math.random(-5, 5) }
  end
  assert(not (actor.state.move or actor.state.roll or actor.data.running), "a move outlived an interruption")
end
return {
  spawn = vec3(0, 20, 0),
  build = function(world)
    box(world, 0, 0, { 30, 1, 30 }, { y = -1 })
    box(world, 0, 0, { 30, 1, 30 }, { y = 9 })
    for _, side in ipairs { -6, 6 } do
      box(world, side, 0, { 2, 9, 14 })
      box(world, 0, side, { 14, 9, 2 })
    end
    box(world, -4.5, -2, { 1, 2.7, 6 })
    box(world, 2, -2, { 1.5, 2.7, 1.5 })
    box(world, 4, 0, { 2, 0.2, 3 }, { y = 1.1 })
    box(world, 0, -4.95, { 4, 4, 0.1 }, { layer = "ladder" })
    box(world, -2, 4, { 6, 2, 2 }, { layer = "water", trigger = true })
    actor = world:actor { style = %q, name = "actor" }
    math.randomseed(%d)
  end,
  tick = function(world)
    check(world)
    for action, share in pairs { jump = 6, crouch = 2, dash = 1, roll = 1, grapple = 1, fire = 0.3 } do
      if math.random(100) <= (keys[action] and 8 or share) then keys[action] = not keys[action] end
    end
    if math.random(100) <= 4 then
      keys.move_x, keys.move_y = math.random(-3, 3) // 3, math.min(1, math.random(-1, 8))
      keys.yaw, keys.pitch = math.random(-180, 180), math.random(-20, 60)
    end
    if actor.state.move and math.random(150) == 1 then interrupt() end
    actor:feed(keys)
  end,
}]=]

local function play_pair(game, first, second, direct, seed)
  local folder = scratch.folder {
    ["pair.lua"] = STYLE:format(first, second, direct, seed % 3 == 0),
    ["yard.lua"] = LEVEL:format("pair.lua", seed),
  }
  assert(game:swap_level(folder .. "/yard.lua"))
  local seen, actor = {}, game.world:find("actor")
  -- On until both have run, so that no pair passes by doing nothing.
  for tick = 1, 25 * TICKS do
    game:tick {}
    expect.equal(game.error, nil, ("with %s, seed %d, tick %d: the fault"):format(second, seed, tick))
    if tick % TICKS == 0 then seen = actor.data end
    if seen[first] and seen[second] then return end
  end
  error(("%s and %s did not both run"):format(first, second))
end

for i, first in ipairs(NAMES) do
  test(first .. " plays together with each other move", function()
    local game = gait.game { style = "simple" }
    for j, second in ipairs(NAMES) do
      -- Each pair once as a list, and once by direct calls.
      if i ~= j then
        play_pair(game, first, second, i > j, 100 * i + j + (tonumber(os.getenv("GAIT_SEED") or "") or 0))
      end
    end
  end)
end

test("all the moves together take any values of their sliders, at any rate", function()
  local path = scratch.file("all.lua", with.source('"' .. table.concat(NAMES, '", "') .. '"'))
  for seed = 1, tonumber(os.getenv("GAIT_ROUNDS") or "6") do
    math.randomseed(seed)
    local game = gait.game { style = path, level = "ruins", rate = ({ 10, 60, 144 })[seed % 3 + 1] }
    for _, param in ipairs(game:describe_params()) do
      if param.kind == "number" and math.random(3) == 1 then
        game:set(param.name, math.random(2) == 1 and param.min or param.max)
      end
    end
    local keys = {}
    for tick = 0, 1499 do
      if tick % 250 == 0 then
        game.player:teleport(({ { 0, 2, -53 }, { 0, 5, -66 }, { 3, 23, -90 } })[math.random(3)])
      end
      for _, action in ipairs { "jump", "crouch", "run", "dash", "roll", "grapple" } do
        if math.random(100) <= (keys[action] and 12 or action == "jump" and 10 or 2) then
          keys[action] = not keys[action]
        end
      end
      if tick % 20 == 0 then
        keys.move_x, keys.move_y, keys.yaw = math.random(-1, 1), math.random(0, 1), math.random(-90, 90)
      end
      game:tick(keys)
      expect.equal(game.error, nil, "the fault with seed " .. seed)
    end
  end
end)

test("a wall run called directly takes one option, and its lean ends when it is passed over", function()
  local source = with.source(""):gsub("function style.tick%(player, input, dt%)", function(line)
    return line
      .. [[ if input:down("fire") or require("lib.wall_run")(player, input, dt, { roll = 20 }) then return end]]
  end)
  local game = gait.game { style = scratch.file("mine.lua", source) }
  with.box(game.world, 0.45, 0, -99, 2, 20, 9)
  game.player:teleport { 0, 9, 0 }
  for _ = 1, 10 do
    assert(game:tick { move_y = 1 })
  end
  expect.near(game.player.state.roll, 20, 1e-3)
  game:tick { fire = true }
  expect.equal(game.player.state.roll, nil)
  expect.equal(game.player.state.move, nil)
end)
