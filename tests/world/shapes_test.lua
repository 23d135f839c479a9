local test, expect = ...
local yard = require("world.yard")

local function top_at(world, x, z)
  local hit = world:raycast({ x, 50, z }, vec3.down, 100)
  return hit and hit.point.y
end

test("a box, a sphere and a capsule are where they were put", function()
  local world = gait.world()
  world:box { center = { 0, 1, 0 }, size = { 2, 4, 2 } }
  world:sphere { center = vec3(10, 1, 0), radius = 2 }
  local capsule = world:capsule { a = { 20, 0, 0 }, b = { 24, 0, 0 }, radius = 0.5 }
  expect.near(top_at(world, 0.9, 0.9), 3, 1e-9)
  expect.equal(top_at(world, 1.1, 0), nil)
  expect.near(top_at(world, 10, 0), 3, 1e-9)
  expect.near(top_at(world, 23, 0), 0.5, 1e-9)
  expect.near(capsule.position, { 22, 0, 0 }, 0)
end)

test("a rotation is a quat, or pitch, yaw and roll", function()
  for _, rotation in ipairs { { 0, 45, 0 }, quat.euler(0, 45, 0) } do
    local world = gait.world()
    world:box { size = { 10, 2, 1 }, rotation = rotation }
    expect.near(top_at(world, 3, -3), 1, 1e-9)
    expect.equal(top_at(world, 3, 3), nil)
  end
end)

test("a mesh takes numbers or points, with or without triangles, and is solid from both sides", function()
  for _, fields in ipairs {
    { vertices = { 0, 1, 0, 4, 1, 0, 0, 1, 4 } },
    { vertices = { vec3(0, 1, 0), { 4, 1, 0 }, { 0, 1, 4 } } },
    { vertices = { 9, 9, 9, 0, 1, 0, 0, 1, 4, 4, 1, 0 }, triangles = { 2, 3, 4 } },
  } do
    local world = gait.world()
    world:mesh(fields)
    expect.near(world:raycast({ 1, 3, 1 }, vec3.down, 9).normal, vec3.up, 1e-9)
    expect.near(world:raycast({ 1, 0, 1 }, vec3.up, 9).normal, vec3.down, 1e-9)
  end
end)

test("a mesh keeps its shape far from the origin, and moves by its own origin", function()
  local world = gait.world()
  local mesh = world:mesh { vertices = { 5000, 1.001, 0, 5004, 1.001, 0, 5000, 1.001, 4 } }
  expect.near(top_at(world, 5001, 1), 1.001, 1e-6)
  expect.equal(mesh.position, vec3.zero)
  mesh:teleport { -5000, 2, 0 }
  expect.near(top_at(world, 1, 1), 3.001, 1e-6)
end)

test("ramps and stairs rise toward -Z; cylinders and hulls have an inside", function()
  local world = gait.world()
  world:ramp { center = { 0, 1, 0 }, size = { 2, 2, 4 } }
  world:stairs { center = { 10, 1, 0 }, size = { 2, 2, 4 }, steps = 4 }
  local cylinder = world:cylinder { center = { 20, 1, 0 }, radius = 3, height = 2, sides = 8 }
  local hull =
    world:hull { points = { { 30, 0, 0 }, { 38, 0, 0 }, { 30, 8, 0 }, { 30, 0, 8 }, { 31, 1, 1 } } }
  expect.near(top_at(world, 0, -1), 1.5, 1e-6)
  expect.near(top_at(world, 10, 1.5), 0.5, 1e-6)
  expect.near(top_at(world, 10, -1.5), 2, 1e-6)
  expect.near(top_at(world, 22, 0), 2, 1e-6)
  expect.equal(world:overlap_sphere({ 20, 1, 0 }, 0.1)[1], cylinder)
  expect.equal(world:overlap_sphere({ 31, 1, 1 }, 0.1)[1], hull)
end)

test("a collider carries a name, a layer, a colour and data", function()
  local world, data = gait.world(), { ice = true }
  local plain = world:box { size = { 1, 1, 1 } }
  local rink =
    world:box { size = { 1, 1, 1 }, name = "rink", layer = "ice", color = "#ff000080", data = data }
  expect.equal(plain.name, nil)
  expect.equal(plain.layer, "default")
  expect.equal(plain.color, nil)
  expect.equal(plain.data.ice, nil)
  expect.equal(plain.mass, nil)
  expect.equal(plain.launch, nil)
  expect.equal(rink.world, world)
  expect.equal(rink.layer, "ice")
  expect.equal(rink.data, data)
  expect.near(rink.color[4], 0.5, 0.01)
  expect.equal(world:find("rink"), rink)
  expect.equal(world:find("pond"), nil)

  plain.name, plain.layer, plain.color, plain.visible = "pond", "water", { 0, 0, 1 }, false
  plain.data.depth = 2
  expect.equal(world:find("pond").data.depth, 2)
  expect.equal(world:overlap_sphere(vec3.zero, 1, { layers = { "water" } })[1], plain)
  expect.equal(plain.color[3], 1)
  expect.equal(plain.visible, false)
end)

test("one object is one value, and its data outlives its handle", function()
  local world = gait.world()
  local seen = { [world:sphere { radius = 1 }] = "ball" }
  world:box { center = { 9, 0, 0 }, size = { 1, 1, 1 }, data = { kept = true } }
  collectgarbage()
  expect.equal(seen[world:raycast({ 0, 5, 0 }, vec3.down, 9).collider], "ball")
  expect.equal(world:overlap_sphere({ 9, 0, 0 }, 1)[1].data.kept, true)
end)

test("a collider keeps its world alive", function()
  local character = yard.floor():character {}
  collectgarbage()
  collectgarbage()
  expect.equal(character:move { 0, -1, 0 }, true)
end)

test("decoration and triggers block nothing, and can be switched", function()
  local world = gait.world()
  local curtain = world:box { size = { 1, 1, 1 }, solid = false }
  expect.equal(world:check_sphere(vec3.zero, 1, { triggers = true }), false)
  curtain.solid = true
  expect.equal(world:check_sphere(vec3.zero, 1), true)
  curtain.trigger = true
  expect.equal(curtain.solid, false)
  expect.equal(world:check_sphere(vec3.zero, 1), false)
  expect.equal(world:check_sphere(vec3.zero, 1, { triggers = true }), true)
  curtain.trigger = false
  expect.equal(world:check_sphere(vec3.zero, 1, { triggers = true }), false)
end)

test("a trigger is hidden unless it has a colour", function()
  local world = gait.world()
  expect.equal(world:sphere({ radius = 1, trigger = true }).visible, false)
  expect.equal(world:sphere({ radius = 1, trigger = true, color = "#00ff0040" }).visible, true)
end)

test("a destroyed collider is gone, but its name, layer and data can still be read", function()
  local world = gait.world()
  local old = world:sphere { radius = 1, name = "old", layer = "props", data = { points = 3 } }
  old:destroy()
  expect.equal(world:check_sphere(vec3.zero, 1), false)
  expect.equal(world:has_layer("props"), false)
  local new = world:sphere { radius = 1 }
  world:step(0.1)
  expect.that(new ~= old and new.alive and not old.alive, "the old handle names the new collider")
  expect.equal(new.data.points, nil)
  expect.equal(old.name .. old.layer .. old.data.points, "oldprops3")
end)

for _, rate in ipairs(yard.RATES) do
  test(("destroy(seconds) waits for exactly that much stepping at %d Hz"):format(rate), function()
    local world = gait.world()
    local ball = world:sphere { radius = 1 }
    ball:destroy(9)
    ball:destroy(5)
    ball:destroy(7)
    yard.run(world, 5 - 1 / rate, rate)
    expect.equal(ball.alive, true)
    world:step(1 / rate)
    expect.equal(ball.alive, false)
  end)
end

test("a layer's place is free again once nothing uses it", function()
  local world = gait.world()
  local walker = world:character { filter = { except = { "ghosts" } } }
  for i = 1, 300 do
    world:box({ size = { 1, 1, 1 }, layer = "layer " .. i }):destroy()
  end
  expect.equal(walker.filter.except[1], "ghosts")
  for i = 1, 61 do
    world:box { size = { 1, 1, 1 }, layer = "kept " .. i }
  end
  expect.error(function()
    world:box { size = { 1, 1, 1 }, layer = "one more" }
  end, "at most 64 layers", "one more")
end)

test("a label can be read, rewritten and destroyed", function()
  local world = gait.world()
  local first = world:label { position = { 1, 2, 3 }, text = "10°" }
  local second = world:label { position = vec3.zero, text = 12, size = 2, color = "#ff0000" }
  first.text = "20°"
  expect.equal(first.text, "20°")
  expect.equal(first.position, vec3(1, 2, 3))
  first:destroy()
  expect.equal(first.alive, false)
  expect.equal(second.text .. " " .. second.size .. " " .. second.color[2], "12 2.0 0.0")
  expect.error(function()
    first.text = "again"
  end, "label.text", "destroyed")
end)
