local test, expect = ...
local helpers = require("game.helpers")

-- `body` runs on each tick, whose number is `n`.
local function game_of(body, ticks)
  local game = helpers.game { ["style.lua"] = helpers.style("local n = math.floor(gait.time() * 60 + 0.5)\n" .. body) }
  helpers.run(game, ticks)
  return game
end

local function describe(game)
  local lines = {}
  for i, row in ipairs(game:inspect()) do
    lines[i] = ("%s = %s%s"):format(row.path, row.text, row.changed and " (was " .. row.was .. ")" or "")
  end
  return table.concat(lines, "\n")
end

test("it lists the state at the tick on show, and marks what that tick changed", function()
  local game <close> = game_of(
    [[
    state.name, state.floor, state.turn = "hero", world:find("floor"), quat.identity
    state.dash = { left = n < 70 and 1 or 0, way = vec3(1, 0, n == 70 and -0.5 or 0), steady = { 0.25 } }
    state.gone = n < 70 or nil
    state.new = n >= 70 and { 7 } or nil]],
    100
  )
  game:seek(70)
  expect.equal(
    describe(game),
    [[
dash = 3 entries (was 3 entries)
dash.left = 0 (was 1)
dash.steady = 1 entry
dash.steady[1] = 0.250
dash.way = 1.00, 0.00, -0.50 (was 1.00, 0.00, 0.00)
floor = collider "floor"
gone = nil (was true)
name = "hero"
new = 1 entry (was nil)
new[1] = 7 (was nil)
turn = 0.00, 0.00, 0.00, 1.00]]
  )
  game:seek(69)
  expect.equal(describe(game):find("was"), nil, "a change at a tick with none")
  game:seek(0)
  expect.equal(describe(game), "")
end)

test("cycles, odd keys, odd values and metatables are shown, and none is run", function()
  local game <close> = game_of(
    [[
    if n > 1 then return end
    local function trap() error("it was run") end
    local traps = { __index = trap, __pairs = trap, __len = trap, __tostring = trap, __eq = trap }
    state.loop = setmetatable({ back = state }, traps)
    state.odd = { [true] = 0 / 0, [1.5] = 1e-9, ["a b\n\27"] = "\0\255", [trap] = trap, [vec3.up] = math.huge }
    state.box = world:box { center = { 9, 9, 9 }, size = { 1, 1, 1 } }
    state.box:destroy()
    setmetatable(state, traps)]],
    3
  )
  expect.equal(
    describe(game),
    [[
box = collider (destroyed)
loop = 1 entry
loop.back = a cycle, 2 up
odd = 5 entries
odd[1.500] = 1e-09
odd[true] = nan
odd["a b \x1b"] = "\x00\xff"
odd[function] = function
odd[0.00, 1.00, 0.00] = inf]]
  )
end)

test("huge, deep and much-shared tables are cut short, and hide nothing beside them", function()
  local game <close> = game_of(
    [[
    state.count = n
    if n > 1 then return end
    state.list, state.set, state.deep, state.shared = { name = "list" }, {}, {}, {}
    for i = 1, 20000 do state.list[i], state.set["key" .. i] = i, i end
    for _ = 1, 2000 do state.deep = { state.deep } end
    for _ = 1, 60 do state.shared = { state.shared, state.shared, state.shared } end
    state.small = { 1 }]],
    3
  )
  local text = describe(game)
  expect.contains(text, "count = 3 (was 2)", "list[200] = 200", 'list.name = "list"', "small[1] = 1")
  expect.contains(text, "list = 20001 entries", "set = 20000 entries")
  expect.equal(select(2, text:gsub("was", "")), 1, "the number of changes")
  expect.at_most(#game:inspect(), 4096)
end)

test("inspecting changes neither the run nor an error on show", function()
  local plain <close> = gait.game { style = "parkour", level = "playground" }
  local inspected <close> = gait.game { style = "parkour", level = "playground" }
  for tick, input in ipairs(helpers.random_inputs(helpers.random(3), 200, plain.actions)) do
    for _, game in ipairs { plain, inspected } do
      game:frame { look_x = 3 }
      game:tick { move_y = input.move_y, jump = input.jump, dash = input.dash }
    end
    if tick % 7 == 0 then expect.at_least(#inspected:inspect(), 1) end
  end
  expect.equal(inspected:hash(), plain:hash())
  expect.equal(inspected.view.position, plain.view.position)

  local failing <close> = game_of("state.n = n assert(n < 5, 'five')", 4)
  failing:tick()
  expect.equal(describe(failing), "n = 4 (was 3)")
  expect.contains(failing.error, "five")
end)
