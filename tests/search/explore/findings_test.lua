-- What `gait explore` finds in small levels, each with one fault or none.
local test, expect = ...
local rooms = require("search.explore.rooms")

local CLEAN = "falls 0, traps 0, stuck 0"

local function names(list)
  return table.concat(list, " ")
end

test("a clean room has no faults, and each route goes straight to its name", function()
  local found = rooms.explore(
    rooms.level([[
      floor() walls()
      box("step", -5, 0, 3, -3, 0.9, 5) box("shelf", 3, 0, -5, 5, 4, -3)
      box("zone", -5, 0, -5, -4, 1, -4, { trigger = true })
      box("coin", 4, 0, 4, 4.2, 1, 4.2, { trigger = true, on_trigger_enter = function(self) self:destroy() end })
    ]]),
    25000
  )
  expect.equal(rooms.faults(found), CLEAN)
  expect.equal(found.ticks, 25000)
  expect.equal(names(found.reached), "coin floor step zone")
  expect.equal(names(found.unreached), "shelf")
  expect.near(found.area, 140, 12)
  expect.at_least(found.settled, 0.85)

  local game = rooms.replay(found, found.routes.step)
  expect.equal(game.player.ground.name, "step")
  expect.at_most(game.time, 2.5)
  game = rooms.replay(found, found.routes.coin)
  expect.equal(game.world:find("coin"), nil)
  expect.at_most(game.time, 1.5)
end)

test("a box reaches a trigger in a corner that no capsule could", function()
  local found = rooms.explore({
    ["level.lua"] = rooms.level("floor() walls() box('nook', 5.95, 0, 5.95, 6, 1, 6, { trigger = true })"),
    ["crate.lua"] = [[return {
      capsule = { shape = "box" },
      tick = function(player, input, dt) player:simple_move(input:wish() * 8, dt) end,
    }]],
  }, 8000, "crate.lua")
  expect.equal(names(found.reached), "floor nook")
end)

test("a pit too deep to leave is a trap, and a shallow one is not", function()
  local level = rooms.level("floor_with_hole() walls() box('pit', 2, -6, 2, 5, -DEPTH, 5)")
  local found = rooms.explore((level:gsub("DEPTH", "3")), 30000)
  expect.equal(rooms.faults(found), "falls 0, traps 1, stuck 0")
  local game = rooms.replay(found, found.traps[1].recording)
  expect.equal(game.player.ground.name, "pit")
  expect.near(game.player.position, found.traps[1].position, 0.001)
  expect.near(found.traps[1].area, 9, 3)
  expect.equal(rooms.faults(rooms.explore((level:gsub("DEPTH", "0.8")), 30000)), CLEAN)
end)

test("a large pit with steps in one corner is no trap, and without them its area is right", function()
  local body = [[
    box(nil, -7, -6, -7, -6, 9, 25) box(nil, 14, -6, -7, 15, 9, 25)
    box(nil, -6, -6, -7, 14, 9, -6) box(nil, -6, -6, 24, 14, 9, 25)
    box("top", -6, -6, -6, 3, 0, 24) box("pit", 3, -6, -6, 14, -3.6, 24)
  ]]
  local found = rooms.explore(rooms.level(body), 50000)
  expect.equal(rooms.faults(found), "falls 0, traps 1, stuck 0")
  expect.near(found.traps[1].area, 330, 15)
  local steps = "box(nil, 3, -6, 22.5, 4.5, -1.2, 24) box(nil, 5.5, -6, 22.5, 7, -2.4, 24)"
  expect.equal(rooms.faults(rooms.explore(rooms.level(body .. steps), 50000)), CLEAN)
end)

test("the area of a slope is counted once, as seen from above", function()
  local found = rooms.explore(
    rooms.level([[
      walls()
      world:box { center = { 0, -0.6, 0 }, size = { 20, 1, 20 }, rotation = quat.euler(25, 45, 0) }
    ]]),
    15000
  )
  expect.near(found.area, 140, 5)
end)

test("standing past a platform's edge adds nothing to its area", function()
  local found = rooms.explore(rooms.level("box('floor', -2, -1, -3, 2.5, 0, 3)"), 10000)
  expect.equal(found.area, 27)
end)

test("below a one-way drop is a trap, unless a teleporter leads back", function()
  local body = "walls() box('top', -6, -6, -6, 6, 0, 1) box('below', -6, -6, 1, 6, -3, 6)"
  local found = rooms.explore(rooms.level(body), 30000)
  expect.equal(rooms.faults(found), "falls 0, traps 1, stuck 0")
  expect.near(found.traps[1].position[2], -3, 0.05)

  local back = [[ box(nil, 4, -3, 4, 6, -2, 6, { trigger = true, on_trigger_enter = function(_, who)
    who:teleport(vec3(0, 0, -3)) end }) ]]
  expect.equal(rooms.faults(rooms.explore(rooms.level(body .. back), 30000)), CLEAN)
end)

test("a wedge is a stuck place, whether or not the player can hop in it", function()
  local level = rooms.level([[
    floor_with_hole() walls()
    local corners = { vec3(2, 0, 2), vec3(5, 0, 2), vec3(5, 0, 5), vec3(2, 0, 5) }
    for i, a in ipairs(corners) do
      local b = corners[i % 4 + 1]
      world:hull { points = { a, b, a:with_y(-5), b:with_y(-5), vec3(3.5, -5, 3.5) } }
    end
  ]])
  for _, style in ipairs { "simple", "classic" } do
    local found = rooms.explore(level, 15000, style)
    expect.equal(rooms.faults(found), "falls 0, traps 0, stuck 1", style)
    local game = rooms.replay(found, found.stuck[1].recording)
    expect.near(game.player.position, { 3.5, -4, 3.5 }, 0.3)
    expect.near(game.player.position, found.stuck[1].position, 0.1)
  end
end)

test("a narrow shaft that a jump leaves is no fault", function()
  local body = "floor_with_hole() walls() box('shaft', 2, -6, 2, 5, -1, 5) box(nil, 2.9, -6, 2, 5, 0, 5)"
  local found = rooms.explore(rooms.level(body .. "box(nil, 2, -6, 2.9, 5, 0, 5)"), 20000)
  expect.equal(names(found.unreached), "")
  expect.equal(rooms.faults(found), CLEAN)
end)

test("a hole that a running player skims over is a fall, unless it is too narrow to fit", function()
  local level = rooms.level([[
    walls()
    local x, z, size = -4.37, 3.81, SIZE
    box(nil, -6, -1, -6, x, 0, 6) box(nil, x + size, -1, -6, 6, 0, 6)
    box(nil, x, -1, -6, x + size, 0, z) box(nil, x, -1, z + size, x + size, 0, 6)
  ]])
  local found = rooms.explore((level:gsub("SIZE", "0.9")), 15000)
  expect.equal(rooms.faults(found), "falls 1, traps 0, stuck 0")
  expect.near(vec3(table.unpack(found.falls[1].position)), { -3.92, 0, 4.26 }, 0.5)
  local game = rooms.replay(found, found.falls[1].recording)
  expect.at_most(game.player.position.y, -40)
  expect.at_most(game.time, 5)
  expect.equal(rooms.faults(rooms.explore((level:gsub("SIZE", "0.6")), 15000)), CLEAN)
end)

local TWO_HOLES = [[
  floor() three_walls()
  box(nil, -6, -6, -7, -5, 9, -6) box(nil, -3.8, -6, -7, 3.8, 9, -6) box(nil, 5, -6, -7, 6, 9, -6)
]]

test("each hole in a wall is one fall, with the place where the player last stood", function()
  local found = rooms.explore(rooms.level(TWO_HOLES), 30000)
  expect.equal(rooms.faults(found), "falls 2, traps 0, stuck 0")
  expect.that(found.falls[1].position[1] * found.falls[2].position[1] < 0, "one at each hole")
  for _, fall in ipairs(found.falls) do
    expect.near(vec3(math.abs(fall.position[1]), fall.position[2], fall.position[3]), { 4.4, 0, -6 }, 0.7)
    local game, stood = rooms.replay(found, fall.recording)
    expect.near(stood, fall.position, 0.001)
    expect.at_most(game.player.position.y, -40)
    expect.at_most(game.time, 5)
  end
end)

test(
  "a fall is meant if the level says so, or it is through a marked trigger, or a script ends it",
  function()
    local found = rooms.explore(rooms.level(TWO_HOLES, "meant_falls = true"), 15000)
    expect.equal(rooms.faults(found), CLEAN)
    expect.equal(found.meant_falls, 2)
    for _, mark in ipairs {
      "layer = 'meant_fall'",
      "on_trigger_enter = function(_, who) who:respawn() end",
      "on_trigger_enter = function(_, who) who:teleport(vec3.zero) end",
    } do
      local net = ("box(nil, 0, -9, -40, 40, -7, 40, { trigger = true, %s })"):format(mark)
      found = rooms.explore(rooms.level(TWO_HOLES .. net .. "box(nil, -1, -9, -40, 0, 9, -7)"), 20000)
      expect.equal(rooms.faults(found), "falls 1, traps 0, stuck 0", mark)
      expect.at_most(found.falls[1].position[1], 0)
    end
  end
)

test("a long open edge is one fall, even after a short search", function()
  local found = rooms.explore(rooms.level("box('floor', -1, -1, -30, 1, 0, 30)"), 10000)
  expect.equal(rooms.faults(found), "falls 1, traps 0, stuck 0")
end)

test("falling for ever is a fall too", function()
  local found = rooms.explore(rooms.level("box('floor', -1, -1, -1, 1, 0, 1)", "kill_y = -math.huge"), 8000)
  expect.equal(rooms.faults(found), "falls 1, traps 0, stuck 0")
end)

test("it waits for a lift, and comes back through a door that a far switch opened", function()
  local found = rooms.explore(
    rooms.level([[
      floor() walls()
      box("loft", -6, 0, 3, -2, 4, 6)
      local lift = box("lift", -2, -0.1, 3, 1, 0.1, 6, { kinematic = true })
      function level.tick(_, _, time) lift:move_to(vec3(-0.5, 2 - 2 * math.cos(time), 4.5)) end
      box(nil, 2, 0, -3, 6, 9, -2.5) box("vault", 3, 0, -6, 6, 0.1, -3)
      local door = box(nil, 2, 0, -6, 2.5, 9, -3)
      box("switch", -6, 0, -6, -5, 1, -5, { trigger = true, on_trigger_enter = function()
        if door then door:destroy() door = nil end end })
    ]]),
    40000
  )
  expect.equal(names(found.unreached), "")
  expect.equal(rooms.faults(found), CLEAN)
  expect.equal(rooms.replay(found, found.routes.vault).player.ground.name, "vault")
  expect.equal(rooms.replay(found, found.routes.loft).player.ground.name, "loft")
end)
