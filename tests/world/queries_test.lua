local test, expect = ...

local function names(list)
  local words = {}
  for i, collider in ipairs(list) do
    words[i] = collider.name
  end
  return table.concat(words, " ")
end

-- Along X: a box from 4 to 6, a trigger from 7 to 9, a ball from 9 to 11 and a character at 15.
local function row()
  local world = gait.world()
  local things = {
    box = world:box { name = "box", center = { 5, 0, 0 }, size = { 2, 2, 2 }, layer = "ground" },
    zone = world:box { name = "zone", center = { 8, 0, 0 }, size = { 2, 2, 2 }, trigger = true },
    ball = world:sphere { name = "ball", center = { 10, 0, 0 }, radius = 1 },
    hero = world:character { name = "hero", position = { 15, -1, 0 }, radius = 0.5 },
  }
  return world, things
end

test("each cast gives the nearest hit, with a normal that faces the caster", function()
  local world, things = row()
  for distance, hit in pairs {
    [4] = world:raycast(vec3.zero, { 7, 0, 0 }, 100),
    [3] = world:linecast({ 1, 0, 0 }, { 20, 0, 0 }),
    [3.5] = world:sphere_cast(vec3.zero, 0.5, vec3.right, 100),
    [2.75] = world:capsule_cast({ -1, 0, 0 }, { 1, 0, 0 }, 0.25, { 0.01, 0, 0 }, 100),
  } do
    expect.near(hit.distance, distance, 1e-9)
    expect.near(hit.point, { 4, 0, 0 }, 1e-9)
    expect.near(hit.normal, { -1, 0, 0 }, 1e-9)
    expect.equal(hit.collider, things.box)
  end
end)

test("a cast that falls short, and a line of no length, are nil", function()
  local world = row()
  expect.equal(world:raycast(vec3.zero, vec3.right, 3.99), nil)
  expect.equal(world:linecast(vec3.zero, { 3.99, 0, 0 }), nil)
  expect.equal(world:sphere_cast(vec3.zero, 1, vec3.right, 2.99), nil)
  expect.equal(world:linecast({ 5, 0, 0 }, { 5, 0, 0 }), nil)
  expect.equal(select("#", world:raycast(vec3.zero, vec3.up, 1)), 1)
end)

test("a cast that starts in overlap hits at distance 0", function()
  local world, things = row()
  expect.equal(world:raycast({ 5, 0, 0 }, vec3.up, 9).distance, 0)
  expect.equal(world:raycast({ 10, 0, 0 }, vec3.up, 0).collider, things.ball)
  expect.equal(world:sphere_cast({ 3.8, 0, 0 }, 0.5, -vec3.right, 9).distance, 0)
  expect.equal(world:capsule_cast({ 0, 0, 0 }, { 4, 0, 0 }, 0.1, vec3.up, 9).distance, 0)
end)

test("overlaps list by order of creation, and checks agree with them", function()
  local world = row()
  for _, case in ipairs {
    { "box ball hero", "sphere", { 10, 0, 0 }, 6 },
    { "", "sphere", { 8, 0, 0 }, 0.5 },
    { "box ball", "box", { 7.5, 0, 0 }, { 2, 0.1, 0.1 } },
    { "", "box", { 7.5, 0, 0 }, { 2, 0.1, 0.1 }, { rotation = { 0, 90, 0 } } },
    { "ball hero", "capsule", { 15, 0, 0 }, { 10, 0, 0 }, 0.1 },
    { "", "capsule", { 0, 3, 0 }, { 20, 3, 0 }, 0.5 },
  } do
    expect.equal(names(world["overlap_" .. case[2]](world, table.unpack(case, 3))), case[1])
    expect.equal(world["check_" .. case[2]](world, table.unpack(case, 3)), case[1] ~= "")
  end
end)

test("ties go to the older collider, whichever slot it has", function()
  local world = gait.world()
  local gone = world:sphere { radius = 1 }
  local older = world:box { size = { 2, 2, 2 }, name = "older" }
  gone:destroy()
  world:box { size = { 2, 2, 2 }, name = "newer" }
  expect.equal(world:raycast({ 0, 5, 0 }, vec3.down, 9).collider, older)
  expect.equal(names(world:overlap_sphere(vec3.zero, 1)), "older newer")
end)

test("filters choose by layer, by object and by kind", function()
  local world, things = row()
  for _, case in ipairs {
    { "box ball hero", {} },
    { "box", { layers = { "ground" } } },
    { "box", { layers = "ground" } },
    { "box hero", { layers = { "player", "nothing", "ground" } } },
    { "", { layers = { "nothing" } } },
    { "", { layers = {} } },
    { "box ball", { except = { "player", "nothing" } } },
    { "hero", { layers = { "player", "ground" }, except = { "ground" } } },
    { "ball hero", { ignore = things.box } },
    { "ball", { ignore = { things.box, things.hero } } },
    { "box ball hero", { ignore = {} } },
    { "zone ball hero", { triggers = true, ignore = things.box } },
    { "box ball hero", { triggers = false } },
  } do
    expect.equal(names(world:overlap_sphere({ 10, 0, 0 }, 9, case[2])), case[1])
    local hit = world:raycast(vec3.zero, vec3.right, 99, case[2])
    expect.equal(hit and hit.collider.name, case[1]:match("%a+"))
  end
end)

test("long lists work, both to ignore and as results", function()
  local world, all = gait.world(), {}
  for i = 1, 200 do
    all[i] = world:sphere { center = { i, 0, 0 }, radius = 0.1 }
  end
  local filter = { ignore = table.move(all, 1, 100, 1, {}), layers = { "default" } }
  local found = world:overlap_box(vec3.zero, { 999, 1, 1 }, filter)
  expect.equal(#found, 100)
  for i, collider in ipairs(found) do
    expect.equal(collider, all[100 + i])
  end
end)

test("characters are colliders to queries, solid or not", function()
  local world, things = row()
  things.hero.solid = false
  local hit = world:raycast({ 15, 9, 0 }, vec3.down, 99)
  expect.equal(hit.collider, things.hero)
  expect.near(hit.point.y, 0.8, 1e-9)
end)

test("ignoring a character ignores what is attached to it", function()
  local world, things = row()
  things.hero:attach(things.ball, { 3, 1, 0 })
  expect.equal(names(world:overlap_sphere({ 16, 0, 0 }, 3)), "ball hero")
  expect.equal(names(world:overlap_sphere({ 16, 0, 0 }, 3, { ignore = things.hero })), "")
  things.hero:detach(things.ball)
  expect.equal(names(world:overlap_sphere({ 16, 0, 0 }, 3, { ignore = things.hero })), "ball")
end)

test("has_layer says whether anything is on it", function()
  local world, things = row()
  expect.equal(world:has_layer("ground"), true)
  expect.equal(world:has_layer("sky"), false)
  things.box.layer = "sky"
  expect.equal(world:has_layer("ground"), false)
  expect.equal(world:has_layer("sky"), true)
  expect.equal(world:has_layer { "ground", "sky", "sea" }, true)
  expect.equal(world:has_layer { "ground", "sea" }, false)
  expect.equal(world:has_layer {}, false)
end)
