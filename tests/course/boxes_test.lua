-- What a box does where it differs from a capsule. box_differences.lua lists the cases that these stand in for.
local _, expect, case = require("course.course")(...)

local function tan(degrees)
  return math.tan(math.rad(degrees))
end

case("stands_level_on_the_very_edge_of_a_ledge", function(s)
  s:box(-5, -5, -3, 0, 0, 3)
  for _, z in ipairs { 0, 3.398 } do
    local w = s:walker(0.398, 0.3, z):settle()
    expect.still(w:go(0.5, 0, 0))
    expect.near("the feet's height", w.y, 0, 0.0003)
    expect.at_least("the ground normal's y", w:ground_normal().y, 0.9999)
  end
end)

case("walks_off_a_ledge_without_sinking_round_it", function(s)
  s:box(-5, -5, -3, 0, 0, 3)
  local w = s:walker(-0.2, 0, 0):settle()
  while w.grounded do
    expect.near("the feet's height", w.y, 0, 0.0003)
    w:tick(1, 0)
  end
  expect.near("x where it fell", w.x, 0.41, 0.011)
end)

case("is_stopped_by_a_post_that_its_side_meets", function(s)
  s:floor()
  s:box(2, 0, -0.02, 2.04, 3, 0.02)
  local w = s:walker(0, 0, 0.4):settle()
  w:go(1, 4, 0)
  expect.near("x", w.x, 1.6, 0.001)
  expect.still(w:go(0.5, 4, 0))
  w:go(1, 4, 1)
  expect.at_least("x once it steers aside", w.x, 5)
end)

case("fits_a_doorway_2_cm_wider_if_it_is_in_line", function(s)
  s:floor()
  s:box(2, 0, -5, 4, 3, -0.41)
  s:box(2, 0, 0.41, 4, 3, 5)
  expect.smooth(s:walker(0, 0, 0.009):settle():go(2, 4, 0))
end)

case("slides_along_a_wall_a_few_millimetres_uneven", function(s)
  s:floor()
  for x = -2, 12 do
    s:box(x, 0, -1, x + 1, 3, x % 2 * 0.003)
  end
  expect.near("the distance", s:walker(0, 0, 0.41):settle():go(2, 4, -4).dx, 8, 0.01)
  local racer = s:walker(0.5, 0, 0.4, { solid = false }):settle()
  expect.at_least("the distance at 60 m/s, straight along it", racer:go(0.1, 60, 0).dx, 5.95)
  expect.near("the distance, pressing hard", s:walker(0, 0, 0.41):settle():go(4, 0.5, -6).dx, 2, 0.01)
end)

for _, degrees in ipairs { 15, 60, 90, 135 } do
  case("rests_on_two_edges_in_a_corner_of_" .. degrees, function(s)
    local run, rise = 12 * math.cos(math.rad(degrees / 2)), 12 * math.sin(math.rad(degrees / 2))
    s:floor()
    s:wall { { 5 - run, -rise }, { 5, 0 }, { 5 - run, rise } }
    local w = s:walker(-2, 0, 0.2):settle()
    w:go(3, 6, 0)
    expect.near("x", w.x, 4.6 - 0.4 / tan(degrees / 2), 0.005)
    expect.still(w:go(0.5, 6, 0))
    expect.smooth(w:go(0.5, -3, 0))
    w.character:teleport(s:point(w.x + 1.6, 0, 0.02))
    w:move(0, 0, 0)
    expect.near("x after starting sunk", w.x, 4.6 - 0.4 / tan(degrees / 2), 0.03)
  end)
end

case("is_wedged_by_its_top_edge_under_a_sloping_ceiling", function(s)
  s:floor()
  s:profile { { 12, 0.6 }, { -2, 3.4 } }
  local w = s:walker(0, 0, -8):settle()
  w:go(1, 9, 0)
  expect.near("x", w.x, 5.6, 0.005)
  expect.still(w:go(0.5, 9, 0))
  expect.near("the distance along the wedge", w:go(1, 4, 4).dz, 4, 0.08)
end)

case("stands_on_a_ball_by_its_edge", function(s)
  s:sphere({ 0, -2, 0 }, 2)
  local w = s:walker(0.9, 0.5, 0):settle()
  expect.near("the ground normal's x", w:ground_normal().x, 0.25, 0.002)
  expect.still(w:go(1, 0, 0))
end)

case("rests_on_a_slope_by_its_edge_and_keeps_its_pace_down_a_low_tunnel", function(s)
  local roof = 1.8 + 0.8 * tan(30) + 0.02
  s:profile { { -9, 9 * tan(30) }, { 9, -9 * tan(30) } }
  s:profile { { 9, roof - 9 * tan(30) }, { -9, roof + 9 * tan(30) } }
  local w = s:walker(0, 0.24, 0):settle()
  expect.near("the feet's height", w.y, 0.4 * tan(30), 0.001)
  expect.smooth(w:go(1, 6, 0))
  expect.smooth(w:go(1, -6, 0))
end)

case("stays_grounded_on_a_move_along_its_slope", function(s)
  s:profile { { -9, -9 * tan(30) }, { 9, 9 * tan(30) } }
  local w = s:walker(0, 0.3, 0):settle()
  for i = 1, 40 do
    local dx = i <= 20 and 0.1 or -0.1
    w:move(dx, dx * tan(30), 0)
    expect.that(w.grounded, "lost the ground")
  end
  expect.near("x", w.x, 0, 0.003)
end)

case("hops_on_a_sloping_lift_without_drifting", function(s)
  s:platform({ 8, 1, 8 }, function(t)
    return 0, -0.6 + 2 * math.max(0, t - 1), 0, 0, 30
  end)
  local w = s:walker(0, 0.4, 0):settle()
  w:go(3, 0, 0, function()
    w:jump(0.5)
  end)
  expect.near("x", w.x, 0, 0.003)
end)

case("flies_straight_through_a_slanting_shaft", function(s)
  s:profile { { -300, -300.42 }, { 300, 299.58 } }
  s:profile { { 300, 302.22 }, { -300, -297.78 } }
  local w = s:walker(0, 0, 0, { slope = 30 })
  for _, length in ipairs { 0.1, 250, -0.1, -250 } do
    local x = w.x
    w:move(length, length, 0)
    expect.near("the distance", w.x - x, length, 0.001)
    expect.that(not (w.sides or w.above), "a wall that it never touched was reported")
  end
end)

case("crawls_under_a_roof_lower_than_it_is_wide", function(s)
  s:floor()
  s:box(1, 0, -5, 9, 0.1, 5)
  s:box(2, 0.42, -5, 5, 3, 5)
  local w = s:walker(0, 0, 0):settle()
  expect.that(w:set_height(0.3), "could not lie down")
  expect.smooth(w:go(1, 3, 0))
  expect.that(not w:set_height(0.35), "rose into the roof")
  expect.smooth(w:go(1, 3, 0))
  expect.that(w:set_height(1.8), "could not stand up")
end)

case("steps_up_under_a_lintel_that_it_just_fits", function(s)
  s:floor()
  s:box(2, 0, -5, 9, 0.1, 5)
  s:box(2, 1.91, -5, 9, 3, 5)
  expect.smooth(s:walker(0, 0, 0):settle():go(1.5, 3, 0))
end)

case("tips_over_its_edge_when_its_up_turns", function(s)
  s:floor()
  local w = s:walker(0, 0, 0):settle()
  for _, degrees in ipairs { 10, 30, 0, 90 } do
    local sine, cosine = math.sin(math.rad(degrees)), math.cos(math.rad(degrees))
    expect.that(w.character:set_up(s:direction(sine, cosine, 0)), "could not turn")
    w:observe()
    expect.near("the feet's height", w.y, 0.4 * sine, 0.001)
  end
end)

for _, pair in ipairs { { "box", "box" }, { "box", "capsule" }, { "capsule", "box" } } do
  local mover, other, which = { shape = pair[1] }, { shape = pair[2] }, pair[1] .. "_and_" .. pair[2]

  case("block_each_other_" .. which, function(s)
    s:floor()
    local still, w = s:walker(2, 0, 0.2, other):settle(), s:walker(0, 0, 0, mover):settle()
    expect.at_most("the height gained", w:go(1, 4, 0).high, 0.001)
    expect.near("x", w.x, 1.2, 0.005)
    expect.still(w:go(0.5, 4, 0))
    expect.still(still:go(0.5, 0, 0))
    w:go(2, 4, -1)
    expect.at_least("x once it steers aside", w.x, 4)
  end)

  case("one_stands_on_the_other_" .. which, function(s)
    s:floor()
    local under, w = s:walker(0, 0, 0, other):settle(), s:walker(0.3, 2.2, 0, mover):settle()
    expect.near("the feet's height", w.y, 1.8, 0.001)
    expect.that(w.character.ground == under.character, "the other is not its ground")
    expect.smooth(under:go(0.5, -4, 0))
    expect.near("the feet's height afterwards", w:settle().y, 0, 0.003)
  end)

  case("made_on_one_spot_they_part_" .. which, function(s)
    s:floor()
    s:walker(0, 0, 0, other)
    local w = s:walker(0, 0, 0, mover):settle()
    expect.near("the distance between them", math.max(math.abs(w.x), math.abs(w.z)), 0.8, 0.005)
    expect.near("the feet's height", w.y, 0, 0.001)
  end)
end
