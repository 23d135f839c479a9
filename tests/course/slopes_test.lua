local case, expect = require("course.course")(...)

-- Level ground up to x = 0, a slope for `length` metres of x, then level again. Returns the slope's tangent.
local function hill(s, degrees, length)
  local rise = math.tan(math.rad(degrees))
  s:profile { { -20, 0 }, { 0, 0 }, { length, length * rise }, { length + 20, length * rise } }
  return rise
end

for _, degrees in ipairs { 10, 30, 44 } do
  case("stands_on_" .. degrees, function(s)
    local rise = hill(s, degrees, 10)
    local w = s:walker(5, 5 * rise + 1, 0):settle()
    expect.near("x after landing", w.x, 5, 0.005)
    expect.still(w:go(3, 0, 0))
    expect.near("the ground normal's y", w:ground_normal().y, math.cos(math.rad(degrees)), 0.002)
  end)

  case("runs_up_and_over_" .. degrees, function(s)
    local rise = hill(s, degrees, 6)
    local run = s:walker(-2, 0, 0):settle():go(2, 6, 0)
    expect.smooth(run)
    expect.near("the height gained", run.dy, 6 * rise, 0.005)
  end)

  case("runs_down_" .. degrees, function(s)
    local rise = hill(s, degrees, 6)
    expect.smooth(s:walker(8, 6 * rise, 0):settle():go(2, -6, 0))
  end)
end

case("crosses_a_slope_without_veering", function(s)
  local rise = hill(s, 35, 10)
  local w = s:walker(3, 3 * rise + 0.2, -8):settle()
  expect.near("the drift downhill", w:go(1, 0, 5).dx, 0, 0.01)
  local run = w:go(1, 3, 4)
  expect.near("the distance uphill", run.dx, 3, 0.03)
  expect.near("the distance across", run.dz, 4, 0.03)
end)

case("jumps_straight_up_on_a_slope", function(s)
  local rise = hill(s, 35, 10)
  local w = s:walker(5, 5 * rise + 0.2, 0):settle()
  local run = w:go(4, 0, 0, function()
    w:jump(1)
  end)
  expect.near("the drift", run.dx, 0, 0.01)
end)

for _, degrees in ipairs { 47, 60, 80 } do
  case("cannot_walk_up_" .. degrees, function(s)
    hill(s, degrees, 5)
    local w = s:walker(-2, 0, 0):settle()
    expect.at_most("the height gained", w:go(2, 9, 0).high, 0.05)
    expect.still(w:go(1, 9, 0))
  end)

  case("slides_down_" .. degrees, function(s)
    local rise = hill(s, degrees, 5)
    local w = s:walker(2, 2 * rise + 2.2, 0)
    w:go(0.5, 0, 0)
    expect.that(not w.grounded, "grounded on a steep slope")
    w:go(3, 0, 0)
    expect.near("the feet's height", w.y, 0, 0.025)
    expect.that(w.grounded, "not grounded at the foot of the slope")
  end)
end

case("cannot_hop_up_a_steep_slope", function(s)
  hill(s, 55, 10)
  local w = s:walker(-2, 0, 0):settle()
  expect.at_most(
    "the height gained",
    w:go(6, 6, 0, function()
      w:jump(1)
    end).high,
    1.05
  )
end)

case("slides_along_the_foot_of_a_steep_slope", function(s)
  hill(s, 60, 5)
  local run = s:walker(-0.5, 0, -8):settle():go(3, 4, 4)
  expect.near("the distance along it", run.dz, 12, 0.12)
  expect.at_most("the height gained", run.high, 0.05)
  expect.at_most("ticks in the air", run.airborne, 0)
end)

case("a_ramp_that_ends_in_a_wall", function(s)
  s:profile { { -20, 0 }, { 0, 0 }, { 4, 2 }, { 4, 8 } }
  local w = s:walker(-1, 0, -8):settle()
  w:go(2, 6, 0)
  expect.still(w:go(1, 6, 0))
  expect.near("the distance along the wall", w:go(2, 4, 4).dz, 8, 0.08)
end)

case("climbs_a_ramp_while_rubbing_a_wall", function(s)
  hill(s, 30, 10)
  s:box(-5, -1, -1, 15, 12, 0)
  expect.near("the distance", s:walker(-1, 0, 0.45):settle():go(2, 4, -3).dx, 8, 0.08)
end)

case("is_grounded_in_a_steep_gully", function(s)
  s:profile { { -3, 6 }, { 0, 0 }, { 3, 6 } }
  local w = s:walker(0.3, 2, -8)
  w:go(1, 0, 0)
  w:settle()
  expect.still(w:go(1, 0, 0))
  expect.near("the distance along it", w:go(2, 0, 4).dz, 8, 0.1)
end)

case("is_grounded_in_a_steep_pit", function(s)
  local function rim(i)
    return { 3 * math.cos(i * math.pi / 2.5), 6, -3 * math.sin(i * math.pi / 2.5) }
  end
  for i = 0, 4 do
    s:triangle({ 0, 0, 0 }, rim(i), rim(i + 1))
  end
  local w = s:walker(0.3, 3, 0.1)
  w:go(1, 0, 0)
  expect.still(w:settle():go(1, 0, 0))
end)

case("follows_rolling_ground", function(s)
  s:terrain(-2, -3, 16, 5, 0.5, function(x, z)
    return 0.3 * math.sin(x * 1.3) * math.cos(z * 1.1)
  end)
  local run = s:walker(0, 0.5, 0):settle():go(2, 6, 1)
  expect.smooth(run)
  expect.near("the sideways distance", run.dz, 2, 0.03)
end)

case("crosses_a_ridge_and_a_valley", function(s)
  s:profile { { -9, 0 }, { 0, 0 }, { 2, 1.4 }, { 4, 0 }, { 6, 1.4 }, { 8, 0 }, { 20, 0 } }
  expect.smooth(s:walker(-1, 0, 0):settle():go(3, 4, 0))
end)

case("surfs_across_the_seams_of_a_ramp", function(s)
  for z = -2, 60, 2 do
    s:profile({ { -6, -10.4 }, { 6, 10.4 } }, z, z + 2)
    s:end_mesh()
  end
  local w = s:walker(0, 0.42, 0)
  for _ = 1, 100 do
    local z = w.z
    w:move(0.01, -0.01, 0.5)
    expect.near("a move's distance along the ramp", w.z - z, 0.5, 0.005)
  end
end)

case("surfs_up_a_ramp_in_its_plane", function(s)
  local rise = math.sqrt(3)
  for z = -2, 60, 2 do
    s:profile({ { -12, -12 * rise }, { 12, 12 * rise } }, z, z + 2)
  end
  local w = s:walker(0, 0.42, 0)
  w:move(0, -0.1, 0)
  for _ = 1, 100 do
    local y, z = w.y, w.z
    w:move(0.1, 0.1 * rise, 0.5)
    expect.near("a move's rise", w.y - y, 0.1 * rise, 0.002)
    expect.near("a move's distance along the ramp", w.z - z, 0.5, 0.002)
    expect.that(not w.grounded, "grounded on a steep ramp")
  end
end)

case("walks_a_rising_gully", function(s)
  for _, x in ipairs { -3, 3 } do
    s:quad({ 0, -4, -20 }, { 0, 4, 20 }, { x, 10, 20 }, { x, 2, -20 })
  end
  local w = s:walker(0.1, 2, 0):settle()
  expect.still(w:go(1, 0, 0))
  expect.smooth(w:go(2, 0, 4))
  expect.smooth(w:go(2, 0, -4))
end)
