local test, expect = ...
local helpers = require("game.helpers")
local process = require("support.process")
local scratch = require("support.scratch")

-- Jumps on a press, glides while it is held on the way down, and watches values of every kind.
local GLIDER = [[
local params = gait.params { { "launch", 6 }, { "fails_above", 100 } }
return { params = params, actions = { wave = "e" }, tick = function(player, input, dt)
  local state = player.state
  state.rise = player.grounded and -1 or (state.rise or 0) - 20 * dt
  if input:pressed("jump") and player.grounded then state.rise = params.launch end
  state.move = state.rise > 0 and "jump" or not player.grounded and input:down("jump") and "glide" or nil
  if state.move == "glide" then state.rise = -1 end
  player:move((input:wish() * 4 + vec3(0, state.rise, 0)) * dt)
  assert(player.position.y < params.fails_above, "too high")
  gait.watch("rise", state.rise)
  gait.watch("waving", input:down("wave"))
  gait.watch("mood", state.move and "flying by " .. state.move)
end }]]

local function glider()
  return helpers.game { ["style.lua"] = GLIDER }
end

-- Runs forward up to tick `last`, with jump held through each pair of ticks that follows.
local function play(game, last, ...)
  local presses = { ... }
  for tick = game.ticks + 1, last do
    local held = false
    for i = 1, #presses, 2 do
      held = held or (tick >= presses[i] and tick <= presses[i + 1])
    end
    assert(game:tick { move_y = 1, jump = held })
  end
end

local function describe(lane)
  local parts = {}
  for i, span in ipairs(lane or {}) do
    parts[i] = ("%d-%d %s"):format(span.first, span.last, span.value)
  end
  return table.concat(parts, ", ")
end

local function describe_all(game)
  local lanes = game:lanes()
  local lines = { "move: " .. describe(lanes.move) }
  for _, group in ipairs { "actions", "watches" } do
    for name, lane in pairs(lanes[group]) do
      table.insert(lines, ("%s.%s: %s"):format(group, name, describe(lane)))
    end
  end
  table.sort(lines)
  return table.concat(lines, "\n")
end

local function value_at(lane, tick)
  for _, span in ipairs(lane) do
    if span.first <= tick and tick <= span.last then return span.value end
  end
end

test("lanes hold the move, the presses and the watches of each tick", function()
  local game <close> = glider()
  local seen = {}
  for tick = 1, 120 do
    game:tick { jump = tick >= 20 and tick <= 50, wave = tick == 100 }
    local player = game.player
    seen[tick] = game.watches
    seen[tick].move = player.state.move or (player.grounded and "ground" or "air")
  end
  local lanes = game:lanes()
  expect.equal(describe(lanes.actions.jump), "20-50 true")
  expect.equal(describe(lanes.actions.wave), "100-100 true")
  expect.equal(lanes.actions.run, nil, "the lane of an action that was never held")
  expect.equal(describe(lanes.watches.waving), "1-99 false, 100-100 true, 101-120 false")
  expect.contains(describe(lanes.move), " ground, 20-", " jump, ", "-50 glide, 51-", " air, ", "-120 ground")
  for tick, values in ipairs(seen) do
    expect.equal(value_at(lanes.move, tick), values.move, "the move at tick " .. tick)
    expect.equal(value_at(lanes.watches.rise, tick), values.rise, "the number at tick " .. tick)
    expect.equal(value_at(lanes.watches.mood, tick), values.mood, "the text at tick " .. tick)
  end
end)

test("a move that is no string is passed over, and no metatable is run", function()
  local body = [[
    state.move = input:down("jump") and vec3.up or nil
    setmetatable(state, { __index = function() error("asked") end })
    player:move(vec3(0, -1, 0))]]
  local game <close> = helpers.game { ["style.lua"] = helpers.style(body) }
  play(game, 10, 5, 6)
  expect.equal(value_at(game:lanes().move, 5), "ground")
  expect.equal(value_at(game:lanes().move, 10), "ground")
end)

test("the next and previous change skip numbers, and end with history", function()
  local game <close> = glider()
  play(game, 120, 20, 50)
  local changes = { 1 } -- where the watches begin
  for i, span in ipairs(game:lanes().move) do
    if i > 1 and span.first > 1 then table.insert(changes, span.first) end
  end
  for i, tick in ipairs(changes) do
    expect.equal(game:next_change(tick), changes[i + 1])
    expect.equal(game:previous_change(tick), changes[i - 1])
  end
  expect.equal(game:previous_change(), changes[#changes])
  expect.equal(game:next_change(21), changes[3])
end)

test("a moved press gives the run that was played that way, and moving it back undoes that", function()
  local game <close> = glider()
  local wanted <close> = glider()
  play(game, 150, 20, 25, 120, 122)
  play(wanted, 150, 35, 80, 120, 122)
  local hash, lanes = game:hash(), describe_all(game)

  assert(game:move_press("jump", 22, 35, 80))
  expect.equal(game.ticks, 150)
  expect.equal(game:hash(), wanted:hash())
  expect.equal(describe_all(game), describe_all(wanted))

  assert(game:move_press("jump", 80, 20, 25))
  expect.equal(game:hash(), hash)
  expect.equal(describe_all(game), lanes)

  assert(game:move_press("jump", 20, 10))
  expect.equal(describe(game:lanes().actions.jump), "10-15 true, 120-122 true")
end)

test("a moved press is rewound, played on from, recorded and replayed", function()
  local game <close>, folder = glider()
  game:record(folder .. "live.gaitrec")
  play(game, 100, 20, 25)
  game:seek(30)
  assert(game:move_press("jump", 20, 28, 60))
  expect.equal(game.ticks, 30, "the tick on show")
  game:seek(100)
  game:rewind(50)
  play(game, 130, 110, 111)
  expect.equal(describe(game:lanes().actions.jump), "28-50 true, 110-111 true")
  game:save(folder .. "saved.gaitrec")
  game:stop_recording()

  for _, name in ipairs { "live.gaitrec", "saved.gaitrec" } do
    local replay <close> = gait.replay(folder .. name)
    repeat
      local ran, complaint = replay:tick()
      expect.equal(complaint, nil)
    until not ran
    expect.equal(replay:hash(), game:hash())
    expect.equal(describe_all(replay), describe_all(game))
    expect.error(function() replay:move_press("jump", 30, 31) end, "a replay cannot be changed")
  end
  expect.equal(process.gait({ "replay", folder .. "saved.gaitrec", "--verify" }).status, 0)
end)

test("a press cannot leave history or touch another", function()
  local game <close> = glider()
  play(game, 60, 10, 12, 30, 32)
  local hash = game:hash()
  expect.error(function() game:move_press("jump", 20, 5) end, "`jump` is not held at tick 20")
  expect.error(function() game:move_press("leap", 10, 5) end, "`leap` is not held")
  expect.error(function() game:move_press("jump", 10, 27) end, "room from tick 1 to 28, not from 27 to 29")
  expect.error(function() game:move_press("jump", 10, 0) end, "room from tick 1 to 28")
  expect.error(function() game:move_press("jump", 30, 59) end, "room from tick 14 to 60")
  expect.error(function() game:move_press("jump", 30, 40, 39) end, "not from 40 to 39")
  expect.equal(game:hash(), hash)
end)

test("a press that makes the script fail can be moved back", function()
  local game <close> = glider()
  game:set("fails_above", 0.5)
  play(game, 60, 58, 60)
  local hash = game:hash()
  local well, message = game:move_press("jump", 58, 10, 50)
  expect.equal(well, false)
  expect.contains(message, "too high")
  expect.equal(describe(game:lanes().actions.jump), "10-50 true")
  assert(game:move_press("jump", 45, 58, 60))
  expect.equal(game:hash(), hash)
end)

test("a reload ends the lane of a watch that it deleted, and resimulating removes it", function()
  local game <close>, folder = glider()
  play(game, 30)
  scratch.write(folder .. "style.lua", (GLIDER:gsub('"waving"', '"greeting"')))
  assert(game:reload())
  play(game, 60)
  expect.equal(describe(game:lanes().watches.waving), "1-30 false")
  expect.equal(describe(game:lanes().watches.greeting), "31-60 false")
  assert(game:resimulate(60))
  expect.equal(game:lanes().watches.waving, nil)
  expect.equal(describe(game:lanes().watches.greeting), "1-60 false")
end)

test("a camera's watch is run again with its ticks, and other frame code leaves a gap", function()
  local game <close> = helpers.game {
    ["style.lua"] = helpers.style("", "function style.frame() gait.watch('drawn', true) end"),
    ["camera.lua"] = "return { frame = function(_, _, input) gait.watch('aiming', input:down('jump')) end }",
  }
  for tick = 1, 30 do
    game:frame { jump = tick >= 10 and tick <= 12 }
    game:tick { jump = tick >= 10 and tick <= 12 }
  end
  expect.equal(describe(game:lanes().watches.drawn), "1-30 true")
  assert(game:move_press("jump", 10, 20))
  expect.equal(describe(game:lanes().watches.aiming), "1-19 false, 20-22 true, 23-30 false")
  expect.equal(describe(game:lanes().watches.drawn), "1-9 true")
end)

test("lanes let go of what history does, and keep to their limits", function()
  local body = [[
    state.count = (state.count or 0) + 1
    gait.watch("long", ("é"):rep(100))
    gait.watch("count", "tick " .. state.count)
    for i = 1, state.count == 5 and 100 or 0 do gait.watch("extra " .. i, i) end
    for i = 1, state.count == 6 and 100 or 0 do gait.watch("extra " .. i, nil) end]]
  local game <close> = helpers.game({ ["style.lua"] = helpers.style(body) }, { rate = 10 })
  local function count_watches()
    local count = 0
    for _ in pairs(game:lanes().watches) do
      count = count + 1
    end
    return count
  end
  play(game, 10, 1, 10)
  expect.equal(count_watches(), 64)
  play(game, 1400, 1, 1390)
  local lanes, first = game:lanes(), game.history.first
  expect.equal(count_watches(), 2)
  expect.equal(describe(lanes.watches.long), ("%d-1400 %s"):format(first, ("é"):rep(39)))
  expect.equal(lanes.watches.count[1].value, "tick " .. first)
  expect.error(function() game:move_press("jump", 1300, 1000, 1100) end, "began before history does")
  assert(game:move_press("jump", 1300, first, 1100))
  expect.equal(describe(game:lanes().actions.jump), first .. "-1100 true")
end)

test("after any mix of rewinds, restores and moved presses, the lanes are those of a straight run", function()
  for seed = 1, 6 do
    local random = helpers.random(seed)
    local game <close> = glider()
    local inputs, saved = {}, nil
    for _ = 1, 30 do
      local choice, presses = random(6), game:lanes().actions.jump
      if choice == 1 then
        game:rewind(random(game.ticks + 1) - 1)
      elseif choice == 2 then
        saved = { game:snapshot(), table.move(inputs, 1, game.ticks, 1, {}) }
      elseif choice == 3 and saved then
        game:restore(saved[1])
        inputs = table.move(saved[2], 1, #saved[2], 1, {})
      elseif choice == 4 and presses then
        local index = random(#presses)
        local low = index > 1 and presses[index - 1].last + 2 or 1
        local high = index < #presses and presses[index + 1].first - 2 or game.ticks
        local first = low + random(high - low + 1) - 1
        local last = first + random(high - first + 1) - 1
        assert(game:move_press("jump", presses[index].last, first, last))
        for tick = low, high do
          inputs[tick] = { move_y = 1, jump = tick >= first and tick <= last, wave = inputs[tick].wave }
        end
      else
        for _, input in ipairs(helpers.random_inputs(random, 50, { { name = "jump" }, { name = "wave" } })) do
          inputs[game.ticks + 1] = { move_y = 1, jump = input.jump, wave = input.wave }
          game:tick(inputs[game.ticks + 1])
        end
      end
    end
    local straight <close> = glider()
    for tick = 1, game.ticks do
      straight:tick(inputs[tick])
    end
    expect.equal(describe_all(game), describe_all(straight), "the lanes of seed " .. seed)
    expect.equal(game:hash(), straight:hash(), "the hash of seed " .. seed)
  end
end)
