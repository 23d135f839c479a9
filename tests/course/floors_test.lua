local case, expect = require("course.course")(...)

local function flat()
  return 0
end

local function expect_flat_walk(run)
  expect.smooth(run)
  expect.at_most("the bumps' height", run.high - run.low, 0.002)
  expect.that(not run.sides, "a floor was reported as a side hit")
end

case("rests_with_feet_on_the_floor", function(s)
  s:floor()
  local w = s:walker(0, 1, 0):settle()
  expect.near("the feet's height", w.y, 0, 0.003)
  expect.still(w:go(5, 0, 0))
end)

case("walks_at_the_speed_asked", function(s)
  s:floor()
  local run = s:walker(-6, 0, 0):settle():go(2, 6, 0)
  expect_flat_walk(run)
  expect.near("the distance", run.dx, 12, 0.03)
  expect.near("the sideways drift", run.dz, 0, 0.01)
end)

case("stays_grounded_with_no_downward_move", function(s)
  s:floor()
  local w = s:walker(0, 0, 0):settle()
  for i = 1, 60 do
    w:move(i % 2 * 0.05, 0, 0)
    expect.that(w.grounded, "lost the ground on a level move")
  end
end)

case("leaves_the_ground_on_the_first_tick_of_a_jump", function(s)
  s:floor()
  local w = s:walker(0, 0, 0):settle()
  w:jump(1.5)
  w:tick(0, 0)
  expect.that(not w.grounded, "still grounded after rising")
  expect.near("the apex", w:go(1.2, 0, 0).high, 1.5, 0.01)
  expect.that(w.grounded, "did not land")
end)

case("keeps_very_small_moves", function(s)
  s:floor()
  local w = s:walker(0, 0, 0):settle()
  for _ = 1, 500 do
    w:move(0.0005, -0.0005, 0)
  end
  expect.near("the distance", w.x, 0.25, 0.015)
end)

case("tiled_floor", function(s)
  for x = -2, 12 do
    for z = -2, 6 do
      s:box(x, -1, z, x + 1, 0, z + 1)
    end
  end
  expect_flat_walk(s:walker(0.5, 0, 0.5):settle():go(2, 5, 2))
end)

case("along_a_seam_between_meshes", function(s)
  s:terrain(-2, -2, 12, 0, 1, flat)
  s:end_mesh()
  s:terrain(-2, 0, 12, 2, 0.4, flat)
  expect_flat_walk(s:walker(0, 0, 0):settle():go(2, 5, 0))
end)

case("hairline_cracks", function(s)
  for x = -2, 12 do
    s:box(x, -1, -3, x + 0.998, 0, 3)
  end
  expect_flat_walk(s:walker(0.5, 0, 0):settle():go(2, 5, 0.5))
end)

case("tiles_a_few_millimetres_uneven", function(s)
  for x = -2, 12 do
    s:box(x, -1, -3, x + 1, x % 3 * 0.004, 3)
  end
  expect.smooth(s:walker(0.5, 0.01, 0):settle():go(2, 5, 0))
end)

case("fan_of_slivers", function(s)
  local function rim(i)
    return { 9 * math.cos(i * math.pi / 100), 0, -9 * math.sin(i * math.pi / 100) }
  end
  for i = 0, 199 do
    s:triangle({ 0, 0, 0 }, rim(i), rim(i + 1))
  end
  expect_flat_walk(s:walker(-4, 0, 0):settle():go(2, 4, 0))
end)

case("two_centimetre_triangles", function(s)
  s:terrain(-0.6, -0.6, 1.6, 0.6, 0.02, flat)
  expect_flat_walk(s:walker(0, 0, 0):settle():go(0.5, 2, 0))
end)

case("two_kilometre_triangles", function(s)
  s:terrain(-1000, -1000, 1000, 1000, 2000, flat)
  local w = s:walker(-3, 0.5, 0):settle()
  expect_flat_walk(w:go(1, 6, 0))
  expect.still(w:go(1, 0, 0))
end)

case("degenerate_and_doubled_triangles", function(s)
  s:terrain(-2, -2, 8, 2, 2, flat)
  s:terrain(-2, -2, 8, 2, 2, flat)
  s:triangle({ 1, 0, -1 }, { 1, 0, 0 }, { 1, 0, 1 })
  s:triangle({ 2, 0, 0 }, { 2, 0, 0 }, { 2, 0, 0 })
  s:triangle({ 3, 0, -1 }, { 3, 0, 1 }, { 3, 0, 1 })
  expect_flat_walk(s:walker(0, 0, 0):settle():go(1, 6, 0))
end)

case("crosses_a_gap_narrower_than_itself", function(s)
  s:box(-5, -2, -3, 2, 0, 3)
  s:box(2.25, -2, -3, 9, 0, 3)
  local run = s:walker(0, 0, 0):settle():go(2, 2, 0)
  expect.near("the distance", run.dx, 4, 0.1)
  expect.at_most("ticks in the air", run.airborne, 0)
end)

case("walks_a_narrow_beam", function(s)
  s:box(-2, -0.1, -0.05, 12, 0, 0.05)
  local run = s:walker(0, 0, 0.02):settle():go(2, 4, 0)
  expect_flat_walk(run)
  expect.near("the sideways drift", run.dz, 0, 0.01)
end)

case("stands_on_the_edge_of_a_ledge", function(s)
  s:box(-5, -5, -3, 0, 0, 3)
  local w = s:walker(0.15, 0, 0):settle()
  expect.still(w:go(3, 0, 0))
  expect.at_least("the ground normal's y", w:ground_normal().y, 0.999)
end)

case("falls_off_a_ledge_without_snapping", function(s)
  s:floor()
  s:box(-5, 0, -3, 0, 1.5, 3)
  local w = s:walker(-1, 1.5, 0):settle()
  local run = w:go(1.5, 4, 0)
  expect.at_least("seconds in the air", run.airborne * s.dt, 0.2)
  expect.at_most("the fastest tick's share of the speed", run.fastest, 1.3)
  expect.near("the feet's height", w.y, 0, 0.025)
end)
