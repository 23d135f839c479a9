-- Faults that people report of other engines' controllers.
local case, expect = require("course.course")(...)

local function tan(degrees)
  return math.tan(math.rad(degrees))
end

case("gains_no_speed_along_a_wall_on_tilted_ground", function(s)
  s:terrain(-10, -10, 20, 10, 5, function(x, z)
    return 0.3 * x + 0.2 * z
  end)
  s:box(-10, -9, -3, 20, 12, -2)
  local w = s:walker(0, 0, -1.55):settle()
  w:go(0.2, 3, -3)
  for _, speed in ipairs { 3, -3 } do
    local run = w:go(1, speed, -3)
    expect.near("the distance along it", run.dx, speed, 0.01)
    expect.at_most("ticks in the air", run.airborne, 0)
  end
end)

case("keeps_jumping_in_a_corner_of_steep_slopes", function(s)
  s:floor()
  s:quad({ 2, 0, -9 }, { 2, 0, 9 }, { 5, 6, 9 }, { 5, 6, -9 })
  s:quad({ -9, 0, 2 }, { 9, 0, 2 }, { 9, 6, 6 }, { -9, 6, 6 })
  local w = s:walker(0, 0, 0):settle()
  expect.at_most(
    "the height gained",
    w:go(4, 5, 5, function()
      w:jump(1)
    end).high,
    1.02
  )
  w:go(2, 0, 0)
  expect.near("the feet's height", w.y, 0, 0.003)
  expect.smooth(w:go(0.5, -3, -3))
end)

case("stays_grounded_against_a_steep_slope_at_any_angle", function(s)
  s:profile { { -20, 0 }, { 1, 0 }, { 4, 3 * tan(50) } }
  local w = s:walker(0, 0, 0):settle()
  for degrees = -80, 80, 20 do
    local run = w:go(0.3, 6 * math.cos(math.rad(degrees)), 6 * math.sin(math.rad(degrees)))
    expect.at_most("ticks in the air", run.airborne, 0)
    expect.at_most("the height gained", run.high, 0.003)
  end
end)

case("cannot_climb_a_steep_slope_built_in_layers", function(s)
  s:floor()
  for i = 0, 11 do
    local x, y, run = 1 + i * 0.25 / tan(50), i * 0.25, 0.25 / tan(50)
    s:profile { { 9, y }, { x, y }, { x + run, y + 0.25 }, { 9, y + 0.25 } }
  end
  expect.at_most("the height gained", s:walker(0, 0, 0):settle():go(2, 6, 0).high, 0.03)
end)

case("cannot_climb_a_rough_cliff", function(s)
  s:floor()
  s:terrain(1, -6, 4, 6, 0.3, function(x, z)
    return (x - 1) * tan(65) + 0.07 * math.sin(9 * x + 7 * z) - 0.1
  end)
  local w = s:walker(0, 0, -3):settle()
  expect.at_most("the height gained", w:go(2, 6, 1).high, 0.05)
  expect.at_most(
    "the height gained by jumping",
    w:go(3, 6, 0.5, function()
      w:jump(1)
    end).high,
    1.05
  )
end)

case("cannot_climb_a_steep_slope_by_rubbing_a_wall", function(s)
  s:profile { { -20, 0 }, { 1, 0 }, { 6, 5 * tan(48) } }
  s:wall({ { -3, -3 }, { 6, 1.5 } }, 9)
  expect.at_most("the height gained", s:walker(-1, 0, 0):settle():go(3, 5, -4).high, 0.03)
end)

case("walks_a_ramp_of_exactly_its_limit", function(s)
  s:profile { { -20, 0 }, { 0, 0 }, { 4, 4 }, { 20, 4 } }
  expect.smooth(s:walker(-1, 0, 0):settle():go(2, 4, 0))
end)

case("runs_off_the_top_of_a_wedge", function(s)
  s:profile { { -20, 0 }, { 0, 0 }, { 4, 2.5 }, { 4, 0 }, { 30, 0 } }
  local run = s:walker(-1, 0, 0):settle():go(2, 6, 0)
  expect.at_least("the slowest tick's share of the speed", run.slowest, 0.97)
  expect.at_most("the highest point", run.high, 2.503)
  expect.near("the height at the end", run.dy, 0, 0.003)
end)

case("is_not_pulled_down_before_it_lands", function(s)
  s:floor()
  local w = s:walker(0, 0.5, 0)
  for i = 1, 48 do
    w:move(0, -0.01, 0)
    expect.near("the feet's height", w.y, 0.5 - i * 0.01, 0.0001)
    expect.that(not w.grounded, "grounded in the air")
  end
end)

case("reports_floor_and_wall_together_on_tiny_moves", function(s)
  s:floor()
  s:box(1, 0, -5, 2, 3, 5)
  local w = s:walker(0, 0, 0):settle()
  w:go(0.5, 4, 0)
  for _ = 1, 50 do
    w:move(0.0005, -0.0005, 0)
    expect.that(w.below and w.sides and not w.above, "the flags flickered")
  end
end)

case("stays_grounded_on_a_move_along_its_slope", function(s)
  s:profile { { -9, -9 * tan(30) }, { 9, 9 * tan(30) } }
  local w = s:walker(0, 0.2, 0):settle()
  for i = 1, 40 do
    local dx = i <= 20 and 0.1 or -0.1
    w:move(dx, dx * tan(30), 0)
    expect.that(w.grounded, "lost the ground")
  end
  expect.near("x", w.x, 0, 0.003)
end)

case("climbs_stairs_whose_treads_slope", function(s)
  local points = { { -9, 0 } }
  for i = 0, 5 do
    table.insert(points, { 1 + i * 0.4, i * 0.28 })
    table.insert(points, { 1 + i * 0.4, i * 0.28 + 0.2 })
  end
  table.insert(points, { 20, 1.6 })
  s:profile(points)
  local run = s:walker(0, 0, 0):settle():go(1.5, 3, 0)
  expect.smooth(run)
  expect.near("the height gained", run.dy, 1.6, 0.005)
end)

case("climbs_stairs_with_overhanging_noses", function(s)
  s:floor()
  for i = 1, 8 do
    s:box(i * 0.28, 0, -2, 20, i * 0.2 - 0.03, 2)
    s:box(i * 0.28 - 0.04, i * 0.2 - 0.03, -2, 20, i * 0.2, 2)
  end
  local run = s:walker(-1, 0, 0):settle():go(1.5, 3, 0)
  expect.smooth(run)
  expect.near("the height gained", run.dy, 1.6, 0.005)
end)

for name, speed in pairs { creeping = 0.5, running = 6 } do
  case("takes_the_steepest_stairs_" .. name, function(s)
    s:floor()
    for i = 1, 6 do
      s:box(i * 0.21, 0, -2, 20, i * 0.3, 2)
    end
    local w = s:walker(-0.5, 0, 0):settle()
    local run = w:go(3 / speed, speed, 0)
    expect.smooth(run)
    expect.near("the height gained", run.dy, 1.8, 0.005)
    w:go(3 / speed, -speed, 0)
    expect.near("the height back at the foot", w:settle().y, 0, 0.005)
  end)
end

case("climbs_spiral_stairs", function(s)
  s:floor()
  s:capsule({ 0, 0, 0 }, { 0, 9, 0 }, 0.3)
  local function at(i, radius, y)
    return { radius * math.cos(i * 0.3), y, radius * math.sin(i * 0.3) }
  end
  for i = 1, 18 do
    local y = i * 0.2
    s:quad(at(i, 0.3, y), at(i, 2.5, y), at(i + 1, 2.5, y), at(i + 1, 0.3, y))
    s:quad(at(i, 0.3, y - 0.2), at(i, 2.5, y - 0.2), at(i, 2.5, y), at(i, 0.3, y))
  end
  local w = s:walker(1.2, 0, -0.3):settle()
  for _ = 1, 2 / s.dt do
    local heading = math.atan(w.z, w.x) + math.pi / 2
    expect.smooth(w:go(s.dt, 3 * math.cos(heading), 3 * math.sin(heading)))
  end
  expect.at_least("the height gained", w.y, 2.6)
end)

case("climbs_stairs_beside_a_wall_that_leans_in", function(s)
  s:floor()
  for i = 1, 4 do
    s:box(i * 0.4, 0, -3, 20, i * 0.2, 3)
  end
  s:quad({ -9, 0, -0.8 }, { 20, 0, -0.8 }, { 20, 6, 0.2 }, { -9, 6, 0.2 })
  local run = s:walker(-1, 0, 0):settle():go(1.5, 3, -2)
  expect.near("the height gained", run.dy, 0.8, 0.005)
  expect.at_least("the distance", run.dx, 4.3)
end)

case("keeps_its_pace_down_a_low_tunnel", function(s)
  local roof = 1 + 0.8 / math.cos(math.rad(30)) + 0.02
  s:profile { { -9, 9 * tan(30) }, { 9, -9 * tan(30) } }
  s:profile { { 9, roof - 9 * tan(30) }, { -9, roof + 9 * tan(30) } }
  local w = s:walker(0, 0.07, 0):settle()
  expect.smooth(w:go(1, 6, 0))
  expect.smooth(w:go(1, -6, 0))
end)

case("steps_onto_a_kerb_just_past_the_foot_of_a_ramp", function(s)
  s:profile { { -9, 9 * tan(35) }, { 0, 0 }, { 0.2, 0 }, { 0.2, 0.25 }, { 20, 0.25 } }
  local w = s:walker(-2, 2, 0):settle()
  w:go(2, 3, 0)
  expect.near("x", w.x, 4, 0.05)
end)

case("takes_no_higher_ledge_downhill", function(s)
  s:profile { { -9, 9 * tan(20) }, { 0, 0 }, { 0, 0.35 }, { 20, 0.35 } }
  local w = s:walker(-2, 1, 0):settle()
  w:go(2, 3, 0)
  expect.at_most("x", w.x, 0)
  expect.still(w:go(1, 3, 0))
end)

case("steps_over_a_sill_of_no_thickness", function(s)
  s:floor()
  s:wall({ { 1, -5 }, { 1, 5 } }, 0.25)
  expect.smooth(s:walker(0, 0, 0):settle():go(1.5, 2, 0))
end)

case("steps_onto_a_rounded_kerb", function(s)
  local points = { { -9, 0 }, { 1, 0 } }
  for i = 0, 6 do
    table.insert(
      points,
      { 1.15 - 0.15 * math.cos(i * math.pi / 12), 0.13 + 0.15 * math.sin(i * math.pi / 12) }
    )
  end
  table.insert(points, { 20, 0.28 })
  s:profile(points)
  local run = s:walker(0, 0, 0):settle():go(1.5, 2, 0)
  expect.smooth(run)
  expect.near("the height gained", run.dy, 0.28, 0.005)
end)

case("steps_onto_the_corner_of_a_slab", function(s)
  s:floor()
  s:box(1, 0, 1, 9, 0.29, 9)
  local run = s:walker(0, 0, 0):settle():go(1.5, 2, 2)
  expect.smooth(run)
  expect.near("the height gained", run.dy, 0.29, 0.005)
end)

case("steps_into_a_corner_between_two_ledges", function(s)
  s:floor()
  s:box(1, 0, -9, 9, 0.2, 9)
  s:box(-9, 0, 1, 9, 0.29, 9)
  local run = s:walker(0, 0, 0):settle():go(1.5, 2, 2)
  expect.smooth(run)
  expect.near("the height gained", run.dy, 0.29, 0.005)
end)

case("does_not_ride_up_a_step_under_a_low_ceiling", function(s)
  s:floor()
  s:box(2, 0, -9, 9, 0.25, 9)
  s:box(-5, 1.9, -9, 9, 3, 9)
  local run = s:walker(0, 0, -4):settle():go(2, 3, 3)
  expect.at_most("the height gained", run.high, 0.003)
  expect.near("the distance along it", run.dz, 6, 0.03)
end)

case("is_no_longer_grounded_when_its_floor_is_destroyed", function(s)
  s:floor()
  local slab = s.world:box { center = s:point(0, 0.9, 0), size = { 4, 0.2, 4 }, rotation = s.rotation }
  local w = s:walker(0, 1, 0):settle()
  slab:destroy()
  w:move(0.01, 0, 0)
  expect.that(not w.grounded, "grounded on nothing")
  expect.near("the feet's height", w:settle().y, 0, 0.003)
end)

case("is_stopped_by_a_ridged_roof_when_it_jumps", function(s)
  s:floor()
  s:profile { { 1.5, 0 }, { 0, 3.6 }, { -1.5, 0 } }
  local w = s:walker(0.1, 0, 0):settle()
  w:jump(3)
  expect.that(w:go(0.7, 0, 0).above, "no hit above was reported")
  expect.that(w.grounded, "hung in the roof")
end)

case("fits_a_passage_of_exactly_its_size", function(s)
  s:floor()
  for x = 1, 5 do
    s:box(x, 0, -2, x + 1, 3, -0.4)
    s:box(x, 0, 0.4, x + 1, 3, 2)
    s:box(x, 1.8, -2, x + 1, 3, 2)
  end
  expect.smooth(s:walker(0, 0, 0):settle():go(2, 4, 0))
end)

case("keeps_its_velocity_over_the_seams_of_a_surf_ramp", function(s)
  local rise = tan(60)
  for z = -2, 40, 1.5 do
    s:profile({ { -12, -12 * rise }, { 12, 12 * rise } }, z, z + 1.5)
    s:end_mesh()
  end
  local w, velocity = s:walker(0, 0.41, 0), s:direction(2, 2 * rise, 30)
  for _ = 1, 1 / s.dt do
    velocity = velocity + s:direction(5, -20, 0) * s.dt
    w.character:move(velocity * s.dt)
    w:observe()
    velocity = w.character:clip(velocity)
  end
  expect.near("the speed along the ramp", velocity:dot(s:direction(0, 0, 1)), 30, 0.01)
  expect.near("the distance along it", w.z, 30, 0.02)
end)

case("loses_no_velocity_to_stairs", function(s)
  s:floor()
  for i = 1, 6 do
    s:box(i * 0.3, 0, -2, 20, i * 0.2, 2)
  end
  local w, velocity = s:walker(-1, 0, 0):settle(), s:direction(4, 0, 0)
  w:go(1, 4, 0, function()
    velocity = w.character:clip(velocity)
  end)
  expect.near("the speed", velocity:length(), 4, 0.001)
end)

case("steps_up_a_bevel_on_a_slope", function(s)
  local run = 0.29 / (tan(50) - tan(30))
  s:profile { { -9, -9 * tan(30) }, { 0, 0 }, { run, run * tan(50) }, { 20, run * tan(50) } }
  expect.smooth(s:walker(-1, 0, 0):settle():go(2, 1.5, 0))
end)

case("flies_straight_through_a_slanting_shaft", function(s)
  s:profile { { -300, -300.18 }, { 300, 299.82 } }
  s:profile { { 300, 301.98 }, { -300, -298.02 } }
  local w = s:walker(0, 0, 0, { slope = 30 })
  for _, length in ipairs { 0.1, 250, -0.1, -250 } do
    local x = w.x
    w:move(length, length, 0)
    expect.near("the distance", w.x - x, length, 0.001)
    expect.that(not (w.sides or w.above), "a wall that it never touched was reported")
  end
end)
