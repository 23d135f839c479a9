-- Work that stays inside the limits of the manual is never taken for an endless loop.
local test, expect = ...

local function play(build, tick)
  local source = ("return { spawn = vec3(0, 5, 0), build = function(world) %s end, tick = function(world) %s end }")
  local game <close> = gait.game { level_source = source:format(build, tick or "") }
  game:tick {}
  expect.equal(game.error, nil)
end

local BOX = "world:box { center = { i % 500, -0.5, i // 500 }, size = { 1, 1, 1 } }"

test("a level may have nearly all the colliders that a world can hold", function()
  play("for i = 1, 249000 do " .. BOX .. " end")
end)

test("a level may have as many meshes and hulls", function()
  play([[
    local points = { { 0, 0, 0 }, { 1, 0, 0 }, { 0, 1, 0 }, { 0, 0, 1 }, { 1, 1, 1 } }
    for i = 1, 65000 do
      world:cylinder { center = { i % 500, -0.5, i // 500 }, radius = 0.5, height = 1 }
      world:hull { center = { i % 500, -3, i // 500 }, points = points }
    end]])
end)

test("one tick may make a large world, and destroy it again", function()
  play("", ("local all = {} for i = 1, 65000 do all[i] = %s end for i = 1, #all do all[i]:destroy() end"):format(BOX))
end)

test("thousands of colliders may each be found by name", function()
  play(
    "for i = 1, 5000 do " .. BOX .. ".name = 'box' .. i end",
    "for i = 1, 5000 do assert(world:find('box' .. i)) end"
  )
end)

test("a tick may start tens of thousands of tasks", function()
  play("", "for _ = 1, 56000 do gait.spawn(math.abs, 1) end for _ = 1, 30000 do gait.spawn(gait.wait, 1) end")
end)

test("a crowd of thousands may run a style", function()
  play([[
    world:box { center = { 0, -0.5, 0 }, size = { 900, 1, 900 } }
    for i = 1, 12000 do
      world:actor { style = "classic", position = { i % 100 * 2 + 5, 0.1, i // 100 * 2 } }:feed { move_y = 1 }
    end]])
end)

test("a level may make a mesh of half a million triangles", function()
  play([[
    local vertices, triangles, side = {}, {}, 501
    for i = 0, side * side - 1 do
      table.move({ i % side, 0, i // side }, 1, 3, #vertices + 1, vertices)
      if i % side > 0 and i >= side then
        table.move({ i + 1, i + 1 - side, i, i, i + 1 - side, i - side }, 1, 6, #triangles + 1, triangles)
      end
    end
    world:mesh { vertices = vertices, triangles = triangles }]])
end)

test("pairs may go through hundreds of thousands of keys in a tick", function()
  play("", "local t = {} for i = 1, 300000 do t[i * 3] = i end for _ in pairs(t) do end")
end)
