local case, expect = require("course.course")(...)

local function ledge(s, height, capsule)
  s:floor()
  s:box(1, 0, -30, 30, height, 30)
  return s:walker(0, 0, 0, capsule):settle()
end

local function stairs(s, rise, tread, thickness)
  s:floor()
  for i = 1, 10 do
    s:box(
      i * tread,
      thickness and i * rise - thickness or 0,
      -2,
      i == 10 and 20 or (i + 1) * tread,
      i * rise,
      2
    )
  end
end

for name, speed in pairs { creeping = 0.25, walking = 3, sprinting = 15 } do
  case("steps_up_" .. name, function(s)
    local run = ledge(s, 0.29):go(3 / speed, speed, 0)
    expect.near("the height gained", run.dy, 0.29, 0.005)
    expect.near("the distance", run.dx, 3, 0.1)
    expect.at_most("the highest point", run.high, 0.32)
    expect.at_most("the fastest tick's share of the speed", run.fastest, 1.05)
    expect.at_most("ticks in the air", run.airborne, 0)
  end)

  case("is_stopped_by_a_higher_ledge_" .. name, function(s)
    local w = ledge(s, 0.33)
    expect.at_most("the height gained", w:go(4, speed, 0).high, 0.03)
    expect.still(w:go(1, speed, 0))
  end)
end

case("steps_up_at_a_glancing_angle", function(s)
  local run = ledge(s, 0.25):go(3, 0.6, 5)
  expect.near("the height gained", run.dy, 0.25, 0.005)
  expect.near("the distance along it", run.dz, 15, 0.15)
end)

case("a_step_of_zero_climbs_no_kerb", function(s)
  expect.at_most("the height gained", ledge(s, 0.15, { step = 0 }):go(2, 4, 0).high, 0.03)
end)

case("a_step_higher_than_its_radius", function(s)
  local run = ledge(s, 0.5, { radius = 0.25, step = 0.55 }):go(2, 1, 0)
  expect.near("the height gained", run.dy, 0.5, 0.005)
end)

case("a_wide_capsule_climbs_no_higher", function(s)
  s:floor()
  s:box(2, 0, -30, 30, 0.2, 30)
  local w = s:walker(0, 0, 0, { radius = 0.8, height = 2, step = 0.1 }):settle()
  expect.at_most("the height gained", w:go(2, 6, 0).high, 0.03)
end)

case("runs_upstairs_at_full_pace", function(s)
  stairs(s, 0.2, 0.3)
  local run = s:walker(-1, 0, 0):settle():go(1.5, 4, 0)
  expect.smooth(run)
  expect.near("the height gained", run.dy, 2, 0.005)
end)

case("runs_downstairs_on_the_ground", function(s)
  stairs(s, 0.2, 0.3)
  local run = s:walker(4, 2, 0):settle():go(1.5, -4, 0)
  expect.smooth(run)
  expect.near("the height lost", run.dy, -2, 0.005)
end)

case("stands_on_stairs", function(s)
  stairs(s, 0.2, 0.3)
  local w = s:walker(-1, 0, 0):settle()
  w:go(0.8, 3, 0)
  w:go(0.2, 0, 0)
  expect.still(w:go(2, 0, 0))
end)

case("open_stairs", function(s)
  stairs(s, 0.2, 0.3, 0.03)
  expect.near("the height gained", s:walker(-1, 0, 0):settle():go(2, 3, 0).dy, 2, 0.005)
end)

case("upstairs_while_rubbing_a_wall", function(s)
  stairs(s, 0.2, 0.3)
  s:box(-5, 0, -2, 20, 6, -1)
  local run = s:walker(-1, 0, -0.55):settle():go(2, 3, -3)
  expect.near("the height gained", run.dy, 2, 0.005)
  expect.near("the distance", run.dx, 6, 0.15)
end)

case("steps_over_a_thin_sill", function(s)
  s:floor()
  s:box(1, 0, -5, 1.02, 0.2, 5)
  local run = s:walker(0, 0, 0):settle():go(1.5, 2, 0)
  expect.near("the distance", run.dx, 3, 0.1)
  expect.near("the height after it", run.dy, 0, 0.005)
end)

case("steps_onto_the_side_of_a_ramp", function(s)
  s:floor()
  s:profile({ { 0, 0 }, { 8, 2 } }, 1, 9)
  s:triangle({ 0, 0, 1 }, { 8, 2, 1 }, { 8, 0, 1 })
  expect.near("the distance where it is low", s:walker(0.7, 0, 0):settle():go(1, 0, 3).dz, 3, 0.1)
  expect.at_most("the distance where it is high", s:walker(4, 0, 0):settle():go(1, 0, 3).dz, 0.63)
end)

case("a_step_at_the_top_of_a_ramp", function(s)
  s:profile { { -9, 0 }, { 0, 0 }, { 4, 1 }, { 4, 1.15 }, { 20, 1.15 } }
  expect.near("the height gained", s:walker(-1, 0, 0):settle():go(3, 2.5, 0).dy, 1.15, 0.005)
end)

case("a_bevelled_step", function(s)
  s:profile { { -9, 0 }, { 1, 0 }, { 1.15, 0.25 }, { 20, 0.25 } }
  expect.near("the height gained", s:walker(0, 0, 0):settle():go(2, 1.5, 0).dy, 0.25, 0.005)
end)

case("does_not_climb_a_wall_of_tiny_ledges", function(s)
  s:floor()
  for i = 0, 15 do
    s:box(1 + i * 0.05, 0, -5, 4, (i + 1) * 0.25, 5)
  end
  expect.at_most("the height gained", s:walker(0, 0, 0):settle():go(3, 6, 0).high, 0.32)
end)

case("does_not_step_in_mid_air", function(s)
  local w = ledge(s, 1.55)
  expect.at_most(
    "the height gained",
    w:go(4, 6, 0, function()
      w:jump(1.2)
    end).high,
    1.25
  )
end)

case("jumps_onto_a_ledge_within_reach", function(s)
  local w = ledge(s, 1.1)
  w:go(0.5, 4, 0)
  w:jump(1.2)
  w:go(1.5, 4, 0)
  expect.near("the feet's height", w.y, 1.1, 0.025)
end)

case("stairs_that_rise_by_the_whole_step", function(s)
  stairs(s, 0.3, 0.3)
  expect.near("the height gained", s:walker(-1, 0, 0):settle():go(3, 3, 0).dy, 3, 0.005)
end)

case("a_whole_step_at_the_top_of_a_steep_ramp", function(s)
  s:profile { { -9, 0 }, { 0, 0 }, { 2, 1.15 }, { 2, 1.44 }, { 20, 1.44 } }
  expect.near("the height gained", s:walker(-1, 0, 0):settle():go(2, 3, 0).dy, 1.44, 0.005)
end)

-- Four steep sides, which meet in a point if `top` is 0. The first corner faces -X.
local function add_stump(s, x, base, top, height)
  local function corner(i, reach, y)
    return { x - reach * math.cos(i * math.pi / 2), y, reach * math.sin(i * math.pi / 2) }
  end
  for i = 0, 3 do
    s:quad(corner(i, base, 0), corner(i + 1, base, 0), corner(i + 1, top, height), corner(i, top, height))
  end
  s:quad(corner(0, top, height), corner(1, top, height), corner(2, top, height), corner(3, top, height))
end

for name, speed in pairs { creeping = 0.5, running = 6 } do
  case("steps_over_a_sharp_ridge_" .. name, function(s)
    s:profile { { -9, 0 }, { 1, 0 }, { 1.2, 0.29 }, { 1.4, 0 }, { 9, 0 } }
    local run = s:walker(0, 0, 0):settle():go(2.5 / speed, speed, 0)
    expect.smooth(run)
    expect.at_most("the height gained", run.high, 0.293)
  end)

  case("steps_over_a_pointed_stone_" .. name, function(s)
    s:floor()
    add_stump(s, 1, 0.25, 0, 0.29)
    expect.smooth(s:walker(0, 0, 0.1):settle():go(2.5 / speed, speed, 0))
  end)
end

case("is_stopped_by_a_higher_ridge", function(s)
  s:profile { { -9, 0 }, { 1, 0 }, { 1.2, 0.325 }, { 1.4, 0 }, { 9, 0 } }
  expect.at_most("the height gained", s:walker(0, 0, 0):settle():go(1, 3, 0).high, 0.003)
end)

case("does_not_climb_the_corner_of_a_ledge_that_is_just_too_high", function(s)
  s:floor()
  add_stump(s, 2, 1.085, 1, 0.325)
  expect.at_most("the height gained", s:walker(0, 0, 0):settle():go(1, 3, 0).high, 0.003)
end)
