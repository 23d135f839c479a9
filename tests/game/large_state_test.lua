-- Frame code reads a large `state` or `data` a part at a time. It must not be able to tell.
local test, expect = ...
local scratch = require("support.scratch")

local STYLE = [[
return { start = function(player)
  local state, crumbs = player.state, {}
  for i = 1, 2000 do crumbs[i] = { x = i, at = vec3(i, 0, 0) } end
  state.crumbs, state.same, state.first, state.self, state.ticks = crumbs, crumbs, crumbs[1], state, 0
  state.by_object = { [crumbs[2] ] = "second", [player] = crumbs, act = print }
  state.names = {}
  for i = 1, 1000 do state.names["n" .. i] = i end
  state.box = player.world:box { center = { 9, 9, 9 }, size = vec3.one, data = { crumbs = crumbs } }
end, tick = function(player) player.state.ticks = player.state.ticks + 1 end }]]

local function play(frame, style)
  local folder = scratch.folder {
    ["style.lua"] = style or STYLE,
    ["camera.lua"] = ("return { frame = function(view, player) local state = player.state %s end }"):format(
      frame
    ),
  }
  local game = gait.game { style = folder .. "/style.lua", camera = folder .. "/camera.lua", level = "flat" }
  for _ = 1, 3 do
    game:tick {}
    game:frame {}
  end
  expect.equal(game.error, nil)
  return game
end

test("a large table reads as a small one does", function()
  play([[
    assert(#state.crumbs == 2000 and state.crumbs[2000].at == vec3(2000, 0, 0) and state.crumbs[2001] == nil)
    assert(state.same == state.crumbs and state.first == state.crumbs[1.0] and state.self == state)
    assert(state.by_object[state.crumbs[2] ] == "second" and state.by_object[player] == state.crumbs)
    assert(state.by_object.act == nil and state.missing == nil and state[nil] == nil)
    assert(state.box.data.crumbs[7].x == 7 and next(state.names) == "n1")
    local sum = 0
    for _, crumb in ipairs(state.crumbs) do sum = sum + crumb.x end
    for _, crumb in pairs(state.box.data.crumbs) do sum = sum - crumb.x end
    for _, i in pairs(state.names) do sum = sum + i end
    assert(sum == 500500)
    assert(not pcall(function() state.crumbs[1].x = 0 end) and not pcall(table.insert, state.crumbs, 1))]])
end)

test("a state that is kept shows its tick's values, and can be read from outside", function()
  local game = play([[
    assert(not view.state.kept or view.state.kept.ticks == state.ticks - 1)
    view.state.kept = state]])
  expect.equal(game.view.state.kept.crumbs[2000].x, 2000)
  game:rewind(3)
  game:swap("simple")
  expect.equal(game.error, nil)
end)

test("reading it changes nothing", function()
  expect.equal(play("for _ in pairs(state.crumbs) do end"):hash(), play(""):hash())
end)

test("what a frame does not read is not copied", function()
  -- No copy can be made of this, so one that was tried would be an error.
  local too_deep = [[return { tick = function() end, start = function(player)
    local chain = {}
    for _ = 1, 5000 do chain = { chain } end
    player.state.chain, player.state.roll = chain, 5
    player.state.box = player.world:box { center = { 9, 9, 9 }, size = vec3.one, data = { chain, ice = true } }
  end }]]
  play("assert(state.roll == 5 and state.box.data.ice and #state.chain == 1)", too_deep)
end)
