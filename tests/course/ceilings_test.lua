local case, expect = require("course.course")(...)

case("bumps_its_head", function(s)
  s:floor()
  s:box(-9, 2.3, -9, 9, 3, 9)
  local w = s:walker(0, 0, 0):settle()
  w:jump(1.5)
  local run = w:go(0.5, 4, 0)
  expect.that(run.above, "no hit above was reported")
  expect.near("the highest point", run.high, 0.5, 0.025)
  expect.near("the distance", run.dx, 2, 0.03)
  expect.that(w.grounded, "hung at the ceiling")
end)

case("walks_under_a_lintel_2_cm_above_it", function(s)
  s:floor()
  s:box(2, 1.82, -5, 4, 3, 5)
  expect.smooth(s:walker(0, 0, 0):settle():go(1.5, 4, 0))
end)

case("is_stopped_by_a_low_lintel", function(s)
  s:floor()
  s:box(2, 1.7, -5, 4, 3, 5)
  local w = s:walker(0, 0, 0):settle()
  w:go(1.5, 6, 0)
  expect.at_most("x", w.x, 2)
  expect.still(w:go(1, 6, 0))
end)

case("steps_up_under_a_ceiling_with_just_enough_room", function(s)
  s:floor()
  s:box(2, 0, -5, 9, 0.1, 5)
  s:box(-5, 1.95, -5, 9, 3, 5)
  expect.near("the distance", s:walker(0, 0, 0):settle():go(1.5, 3, 0).dx, 4.5, 0.1)
end)

case("does_not_step_where_there_is_no_room", function(s)
  s:floor()
  s:box(2, 0, -5, 9, 0.25, 5)
  s:box(-5, 1.9, -5, 9, 3, 5)
  local w = s:walker(0, 0, 0):settle()
  w:go(2, 3, 0)
  expect.at_most("x", w.x, 2)
  expect.still(w:go(1, 3, 0))
end)

case("is_wedged_by_a_sloping_ceiling", function(s)
  s:floor()
  s:profile { { 12, 0.6 }, { -2, 3.4 } }
  local w = s:walker(0, 0, -8):settle()
  w:go(2, 9, 0)
  expect.near("x", w.x, 5.96, 0.25)
  expect.still(w:go(1, 9, 0))
  expect.near("the distance along the wedge", w:go(2, 4, 4).dz, 8, 0.16)
  expect.smooth(w:go(0.5, -3, 0))
end)

case("is_wedged_by_a_ramp_under_a_ceiling", function(s)
  s:profile { { -9, 0 }, { 0, 0 }, { 10, 3 } }
  s:box(-9, 3, -9, 12, 4, 9)
  local w = s:walker(-1, 0, 0):settle()
  w:go(2, 9, 0)
  expect.near("the feet's height", w.y, 1.2, 0.025)
  expect.still(w:go(1, 9, 0))
  expect.smooth(w:go(0.5, -3, 0))
end)

case("slides_along_an_overhang", function(s)
  s:floor()
  s:profile { { 3, 0 }, { 1, 4 } }
  local run = s:walker(0, 0, -8):settle():go(3, 4, 4)
  expect.near("the distance along it", run.dz, 12, 0.12)
  expect.at_most("ticks in the air", run.airborne, 0)
end)

case("crouches_through_a_tunnel", function(s)
  s:floor()
  s:box(2, 1, -5, 5, 3, 5)
  local w = s:walker(0, 0, 0):settle()
  expect.that(w:set_height(0.9), "could not crouch")
  local run = w:go(1, 3, 0)
  expect.smooth(run)
  expect.near("the feet's height", run.dy, 0, 0.002)
  expect.that(not w:set_height(1.8), "stood up inside the tunnel")
  w:go(1, 3, 0)
  expect.that(w:set_height(1.8), "could not stand up after the tunnel")
  expect.still(w:go(0.5, 0, 0))
end)

case("stands_up_in_a_corner_on_a_slope", function(s)
  s:profile { { -9, -3 }, { 3, 1 }, { 3, 9 } }
  s:box(-9, -4, -2, 9, 9, -1)
  local w = s:walker(0, 0.2, 0):settle()
  expect.that(w:set_height(0.9), "could not crouch")
  w:go(2, 3, -3)
  expect.that(w:set_height(1.8), "walls that it only touches kept it down")
end)

case("flies_along_a_ceiling_that_slopes_down", function(s)
  s:profile { { 9, -1.5 }, { -9, 1.5 } }
  local w = s:walker(0, -1.9, 0)
  for _ = 1, 50 do
    w:move(0.1, 0, 0)
  end
  expect.near("x", w.x, 5, 0.003)
  expect.that(w.above and not w.sides, "the ceiling was not reported as above")
end)

case("flies_along_a_ceiling_a_few_millimetres_uneven", function(s)
  for i = 0, 9 do
    s:box(i - 1, i % 2 * 0.003, -3, i, 1, 3)
  end
  local w = s:walker(-0.5, -1.9, 0)
  for _ = 1, 50 do
    w:move(0.1, 0.02, 0)
  end
  expect.near("x", w.x, 4.5, 0.05)
end)

case("is_not_flung_down_by_an_overhang", function(s)
  s:profile { { 2, -9 }, { 0, 9 } }
  local w = s:walker(0, 0, 0, { slope = 88 })
  for _ = 1, 20 do
    w:move(0.1, 0, 0)
  end
  expect.near("the feet's height", w.y, 0, 0.003)
end)
