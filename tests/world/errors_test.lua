-- A wrong argument names the file, the line, the function and the argument, and changes nothing.
local test, expect = ...

local NAN, HUGE = 0 / 0, math.huge

local function scene()
  local world = gait.world()
  local env = {
    nan = NAN,
    huge = HUGE,
    vec3 = vec3,
    gait = gait,
    print = print,
    long = ("x"):rep(2000),
    one = { 1, 1, 1 },
    o = { 0, 0, 0 },
    world = world,
    wall = world:box { size = { 1, 1, 1 }, name = "wall" },
    lift = world:box { size = { 1, 1, 1 }, kinematic = true },
    crate = world:box { center = { 5, 0, 0 }, size = { 1, 1, 1 }, mass = 2 },
    ch = world:character { position = { 9, 0, 0 }, filter = { except = { "ghosts" } } },
    dead = world:sphere { radius = 1 },
    late = world:character {},
    alien = gait.world():sphere { radius = 1 },
  }
  env.dead:destroy()
  env.late:destroy()
  world.gravity = 0
  return env
end

local function describe(env)
  env.world:step(0.1)
  local words = { env.world.gravity, env.ch.height, env.ch.step, env.ch.slope, env.ch.filter.except[1] }
  for _, thing in ipairs(env.world:overlap_sphere(vec3.zero, 1e6, { triggers = true })) do
    for _, field in ipairs { "name", "layer", "position", "rotation", "velocity", "mass", "friction" } do
      table.insert(words, tostring(thing[field]))
    end
  end
  return table.concat(words, " ")
end

-- stylua: ignore
local MISTAKES = {
  { "world:box()", "world:box", "table" },
  { "world.box{size = one}", "world:box", "colon" },
  { "world:box{center = o}", "world:box", "`size`" },
  { "world:box{size = {1, -1, 1}}", "`size`", "negative" },
  { "world:box{size = {1, 1}}", "`size`" },
  { "world:box{size = one, center = {nan, 0, 0}}", "`center`" },
  { "world:box{size = one, center = {1e11, 0, 0}}", "`center`" },
  { "world:box{size = one, centre = o}", "`centre`", "did you mean `center`" },
  { "world:box{size = one, rotation = 45}", "`rotation`" },
  { "world:box{size = one, name = 5}", "`name`" },
  { "world:box{size = one, name = long}", "`name`", "1024" },
  { "world:box{size = one, layer = long}", "`layer`", "1024" },
  { "world:box{size = one, color = 'red'}", "`color`" },
  { "world:box{size = one, solid = 0}", "`solid`" },
  { "world:box{size = one, data = 1}", "`data`" },
  { "world:box{size = one, on_trigger_enter = true}", "`on_trigger_enter`" },
  { "world:box{size = one, mass = 0}", "`mass`" },
  { "world:box{size = one, mass = huge}", "`mass`" },
  { "world:box{size = one, mass = 1, kinematic = true}", "`mass`", "`kinematic`" },
  { "world:box{size = one, mass = 1, trigger = true}", "`mass`", "`trigger`" },
  { "world:box{size = {1, 0, 1}, mass = 1}", "`size`" },
  { "world:box{size = one, velocity = one}", "`velocity`", "`mass`" },
  { "world:box{size = one, drag = 1}", "`drag`", "`mass`" },
  { "world:box{size = one, bounce = 2}", "`bounce`" },
  { "world:box{size = one, friction = -1}", "`friction`" },
  { "world:box{size = one, mass = 1, filter = {ignore = dead}}", "`ignore`", "destroyed" },
  { "world:sphere{radius = -1}", "world:sphere", "`radius`" },
  { "world:sphere{radius = '1'}", "`radius`" },
  { "world:sphere{radius = 5000, mass = 1}", "`radius`" },
  { "world:capsule{a = o, radius = 1}", "world:capsule", "`b`" },
  { "world:mesh{vertices = {}}", "world:mesh", "`vertices`" },
  { "world:mesh{vertices = {1, 2, 3, 4}}", "`vertices`" },
  { "world:mesh{vertices = {1, 2, 3, 4, 5, 6}}", "`vertices`" },
  { "world:mesh{vertices = {0, 0, 0, 1, nan, 0, 0, 0, 1}}", "`vertices[5]`" },
  { "world:mesh{vertices = {o, one, 'x'}}", "`vertices[3]`" },
  { "world:mesh{vertices = {o, one, o}, triangles = {0, 1, 2}}", "`triangles[1]`" },
  { "world:mesh{vertices = {o, one, o}, triangles = {1, 2, 4}}", "`triangles[3]`" },
  { "world:mesh{vertices = {o, one, o}, triangles = {1, 2.5, 3}}", "`triangles[2]`" },
  { "world:mesh{vertices = {o, one, o}, triangles = {1, 2}}", "`triangles`" },
  { "world:ramp{size = one, mass = 1}", "world:ramp", "`mass`" },
  { "world:hull{points = {o, one, {2, 2, 2}, {3, 3, 3}}}", "world:hull" },
  { "world:stairs{size = one, steps = 0}", "world:stairs", "`steps`" },
  { "world:cylinder{radius = 1, height = 1, sides = 2}", "world:cylinder", "`sides`" },
  { "world:label{position = o}", "world:label", "`text`" },
  { "world:label{position = o, text = long}", "`text`" },
  { "world:character{hieght = 2}", "world:character", "`hieght`", "did you mean `height`" },
  { "world:character{radius = 1, height = 1}", "height" },
  { "world:character{radius = 0}", "radius" },
  { "world:character{skin = 1}", "skin" },
  { "world:character{slope = 91}", "`slope`" },
  { "world:character{up = o}", "`up`" },
  { "world:character{name = long}", "`name`" },
  { "world:raycast(o, o, 1)", "world:raycast", "`direction`" },
  { "world:raycast('here', one, 1)", "`origin`" },
  { "world:raycast(o, one)", "`distance`" },
  { "world:raycast(o, one, -1)", "`distance`" },
  { "world:raycast(o, one, huge)", "`distance`" },
  { "world:raycast(o, one, 1, 'ground')", "`filter`" },
  { "world:raycast(o, one, 1, {'ground'})", "`filter`" },
  { "world:raycast(o, one, 1, {layer = 'ground'})", "did you mean `layers`" },
  { "world:raycast(o, one, 1, {layers = {1}})", "`layers`" },
  { "world:raycast(o, one, 1, {layers = {ground = true}})", "`layers`" },
  { "world:raycast(o, one, 1, {rotation = o})", "`rotation`" },
  { "world:raycast(o, one, 1, {triggers = 1})", "`triggers`" },
  { "world:raycast(o, one, 1, {ignore = vec3.up})", "`ignore`" },
  { "world:raycast(o, one, 1, {ignore = {wall, dead}})", "`ignore`", "destroyed" },
  { "world:raycast(o, one, 1, {ignore = alien})", "`ignore`", "another world" },
  { "world:linecast(o, {0, nan, 0})", "world:linecast", "`to`" },
  { "world:sphere_cast(o, -1, one, 1)", "world:sphere_cast", "`radius`" },
  { "world:capsule_cast(o, 1, 1, one, 1)", "world:capsule_cast", "`b`" },
  { "world:overlap_box(o, {1, 1, -1})", "world:overlap_box", "`half_extents`" },
  { "world:check_sphere(o, nan)", "world:check_sphere", "`radius`" },
  { "world:check_capsule(o, o)", "world:check_capsule", "`radius`" },
  { "world:has_layer{'ground', 5}", "world:has_layer", "`name`" },
  { "world:step()", "world:step", "`dt`" },
  { "world:step(-1)", "`dt`" },
  { "world:step(1e9)", "`dt`" },
  { "world.gravity = nan", "world.gravity" },
  { "world.gravty = 1", "did you mean `gravity`" },
  { "wall:move_to(one)", "collider:move_to", "kinematic" },
  { "wall:impulse(one)", "collider:impulse", "`mass`" },
  { "wall.velocity = one", "collider.velocity", "`mass`" },
  { "wall.mass = 1", "`mass`" },
  { "wall.name = long", "`name`" },
  { "wall.alive = false", "read only" },
  { "wall:destroy(-1)", "`after_seconds`" },
  { "wall:teleport(one, 'left')", "`rotation`" },
  { "lift:move_to(one, {0, nan, 0})", "`rotation`" },
  { "crate:impulse(one, 3)", "`point`" },
  { "crate:force(one, {huge, 0, 0})", "collider:force", "`point`" },
  { "crate:torque()", "`torque`" },
  { "crate.mass = -1", "`mass`" },
  { "crate.trigger = true", "`trigger`" },
  { "crate.velocity = {nan, 0, 0}", "`velocity`" },
  { "print(dead.position)", "collider.position", "destroyed" },
  { "dead:destroy()", "collider:destroy", "destroyed" },
  { "late:move(one)", "character:move", "destroyed" },
  { "ch.move(one)", "colon" },
  { "ch:move{0, nan, 0}", "character:move", "`displacement`" },
  { "ch:move(1, 0, 0)", "`displacement`" },
  { "ch:simple_move(one)", "`dt`" },
  { "ch:snap_down(-1)", "`distance`" },
  { "ch:check_around(-1, 0, 1)", "character:check_around", "`reach`" },
  { "ch:check_around(1, 0, nan)", "`high`" },
  { "ch:check_around(1, -1e300, 1)", "character:check_around" },
  { "ch:set_height(0.5)", "`height`", "twice the radius" },
  { "ch:set_up(o)", "`up`" },
  { "ch:teleport{huge, 0, 0}", "`position`" },
  { "ch.position = one", "character.position", "read only" },
  { "ch.velocity = one", "read only" },
  { "ch.height = 1", "read only" },
  { "ch.step = -1", "`step`" },
  { "ch.slope = 100", "`slope`" },
  { "ch.filter = {layers = {'a'}, ignore = 1}", "`ignore`" },
  { "ch:attach(crate)", "character:attach", "rigid body" },
  { "ch:attach(ch)", "character" },
  { "ch:attach(alien)", "another world" },
  { "ch:attach(wall, 1)", "`offset`" },
  { "ch:detach(wall)", "not attached" },
}

local untouched = describe(scene())

for _, mistake in ipairs(MISTAKES) do
  test(mistake[1], function()
    local env = scene()
    expect.error(
      assert(load("\n" .. mistake[1], "@level.lua", "t", env)),
      "level.lua:2:",
      table.unpack(mistake, 2)
    )
    expect.equal(describe(env), untouched)
  end)
end

test("a world refuses more bodies or labels than its limits", function()
  local world = gait.world()
  for i = 1, 4096 do
    world:sphere { center = { i, 0, 0 }, radius = 0.1, mass = 1 }
    world:label { position = vec3.zero, text = "" }
  end
  expect.error(function()
    world:sphere { radius = 0.1, mass = 1 }
  end, "at most 4096 rigid bodies")
  expect.error(function()
    world:label { position = vec3.zero, text = "" }
  end, "at most 4096 labels")
end)

test("a step that would take seconds is refused, and the world goes on", function()
  local world, slabs = gait.world(), {}
  require("world.yard").terrain(world, 40)
  for i = 1, 200 do
    slabs[i] = world:box { center = { 0, 0.5, 0 }, size = { 80, 1, 80 }, mass = 1 }
  end
  expect.error(function()
    world:step(1 / 60)
  end, "world:step", "too many things touch")
  for i = 2, 200 do
    slabs[i]:destroy()
  end
  world:step(1 / 60)
  expect.near(slabs[1].position.y, 0.5, 0.01)
end)

test("a block of a thousand crates is stepped, and a heap of four thousand balls is refused", function()
  local crates, balls = gait.world(), gait.world()
  crates:box { center = { 0, -0.5, 0 }, size = { 99, 1, 99 } }
  for i = 0, 999 do
    local center = { i % 10, 0.5 + math.floor(i / 100), math.floor(i / 10) % 10 }
    crates:box { center = center, size = { 1, 1, 1 }, mass = 1 }
  end
  crates:step(1 / 60)

  math.randomseed(1)
  for _ = 1, 4000 do
    balls:sphere { center = vec3(math.random(), math.random(), math.random()) * 11, radius = 0.5, mass = 1 }
  end
  expect.error(function()
    balls:step(1 / 60)
  end, "world:step", "too many things touch")
end)
