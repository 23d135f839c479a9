local case, expect = require("course.course")(...)

local function corner(s, degrees)
  local half = math.rad(degrees / 2)
  s:floor()
  s:wall {
    { 5 - 12 * math.cos(half), -12 * math.sin(half) },
    { 5, 0 },
    { 5 - 12 * math.cos(half), 12 * math.sin(half) },
  }
  return 5 - 0.4 / math.sin(half)
end

case("stops_one_radius_from_a_wall", function(s)
  s:floor()
  s:box(3, 0, -5, 4, 3, 5)
  local w = s:walker(0, 0, 0):settle()
  expect.that(w:go(1, 6, 0).sides, "no side hit was reported")
  expect.near("x", w.x, 2.6, 0.005)
  expect.still(w:go(2, 6, 0))
end)

for _, degrees in ipairs { 2, 45, 85 } do
  case("slides_along_a_wall_met_at_" .. degrees, function(s)
    s:floor()
    s:box(-20, 0, -1, 20, 3, 0)
    local along, into = 6 * math.cos(math.rad(degrees)), 6 * math.sin(math.rad(degrees))
    local run = s:walker(-5, 0, 0.45):settle():go(2, along, -into)
    expect.near("the distance along it", run.dx, 2 * along, 0.02 * 2 * along)
    expect.at_most("the height gained", run.high - run.low, 0.002)
  end)
end

case("slides_along_a_wall_of_blocks", function(s)
  s:floor()
  for x = -2, 12 do
    s:box(x, 0, -1, x + 1, 3, 0)
  end
  local w = s:walker(-0.5, 0, 0.45):settle()
  w:go(0.2, 4, -4)
  local run = w:go(2, 4, -4)
  expect.at_least("the slowest tick's share of the speed", run.slowest, 0.69)
  expect.near("the distance along it", run.dx, 8, 0.05)
end)

case("jumps_while_pressed_on_a_wall_of_blocks", function(s)
  s:floor()
  for row = 0, 9 do
    s:box(1, row * 0.5, -3, 2, row * 0.5 + 0.5, 3)
  end
  local w = s:walker(0, 0, 0):settle()
  w:go(0.5, 6, 0)
  local floor = w.y
  w:jump(1.5)
  local run = w:go(0.7, 6, 0)
  expect.near("the apex", run.high - floor, 1.5, 0.02)
  expect.near("seconds in the air", run.airborne * s.dt, 0.7, 0.001)
  w:go(0.3, 6, 0)
  expect.near("the feet's height after landing", w.y, floor, 0.003)
end)

case("walks_away_from_a_wall_it_touches", function(s)
  s:floor()
  s:box(1, 0, -5, 2, 3, 5)
  local w = s:walker(0, 0, 0):settle()
  w:go(0.5, 6, 0)
  expect.smooth(w:go(0.5, 0, 2))
  expect.smooth(w:go(0.5, -2, 0))
end)

for _, degrees in ipairs { 15, 60, 90, 135 } do
  case("rests_in_a_corner_of_" .. degrees, function(s)
    local deepest = corner(s, degrees)
    local w = s:walker(-2, 0, 0.2):settle()
    w:go(3, 6, 0)
    expect.near("x", w.x, deepest, 0.025 / math.sin(math.rad(degrees / 2)))
    expect.still(w:go(2, 6, 0))
    expect.smooth(w:go(0.5, -3, 0))
  end)
end

case("jumps_and_lands_in_a_sharp_corner", function(s)
  corner(s, 30)
  local w = s:walker(0, 0, 0):settle()
  w:go(2, 6, 0)
  local floor = w.y
  w:jump(1.5)
  expect.near("the apex", w:go(1.2, 6, 0).high - floor, 1.5, 0.02)
  expect.near("the feet's height after landing", w.y, floor, 0.003)
end)

case("slides_through_a_shallow_bend", function(s)
  s:floor()
  s:wall { { -10, 0 }, { 3, 0 }, { 23, 3.5 } }
  local run = s:walker(0, 0, 0.45):settle():go(2, 5, -1)
  expect.at_least("the slowest tick's share of the speed", run.slowest, 0.85)
end)

case("runs_round_a_round_room", function(s)
  s:floor()
  local ring = {}
  for i = 0, 48 do
    ring[i + 1] = { 5 * math.cos(i * math.pi / 24), 5 * math.sin(i * math.pi / 24) }
  end
  s:wall(ring)
  local w = s:walker(4.5, 0, 0):settle()
  for _ = 1, 6 / s.dt do
    local heading = math.atan(w.z, w.x) + math.rad(70)
    local run = w:go(s.dt, 6 * math.cos(heading), 6 * math.sin(heading))
    expect.at_least("a tick's share of the speed", run.slowest, 0.85)
  end
end)

case("slides_round_a_thin_post", function(s)
  s:floor()
  s:box(2, 0, -0.02, 2.04, 3, 0.02)
  local w = s:walker(0, 0, 0.15):settle()
  expect.at_most("the height gained", w:go(2, 4, 0).high, 0.025)
  expect.at_least("x", w.x, 6)
end)

case("meets_a_sheet_edge_on", function(s)
  s:floor()
  s:wall { { 2, 0 }, { 5, 0 } }
  local w = s:walker(0, 0, 0.2):settle()
  w:go(2, 4, 0)
  expect.at_least("x", w.x, 6)
  expect.at_least("z", w.z, 0.375)
end)

local function doorway(s, width)
  s:floor()
  s:box(2, 0, -5, 4, 3, -width / 2)
  s:box(2, 0, width / 2, 4, 3, 5)
  local w = s:walker(0, 0, 0.1):settle()
  w:go(2, 4, 0)
  return w
end

case("fits_a_doorway_2_cm_wider", function(s)
  expect.at_least("x", doorway(s, 0.82).x, 6.5)
end)

case("does_not_fit_a_narrower_doorway", function(s)
  local w = doorway(s, 0.7)
  expect.at_most("x", w.x, 2)
  expect.still(w:go(1, 4, 0))
  expect.smooth(w:go(0.5, -3, 0))
end)

case("is_blocked_by_a_bar_at_the_waist", function(s)
  s:floor()
  s:box(2, 0.9, -5, 2.02, 0.92, 5)
  local w = s:walker(0, 0, 0):settle()
  w:go(1, 9, 0)
  expect.near("x", w.x, 1.6, 0.025)
  expect.still(w:go(1, 9, 0))
end)

case("is_blocked_by_the_back_of_a_face", function(s)
  s:floor()
  s:wall { { -5, -2 }, { 5, -2 } }
  local w = s:walker(0, 0, -4):settle()
  w:go(1, 0, 6)
  expect.near("z", w.z, -2.4, 0.025)
end)

case("is_blocked_by_another_character", function(s)
  s:floor()
  s:box(-5, 0, -1.45, 9, 3, -0.45)
  s:box(-5, 0, 0.45, 9, 3, 1.45)
  local other = s:walker(3, 0, 0):settle()
  local w = s:walker(0, 0, 0):settle()
  expect.at_most("the height gained", w:go(2, 4, 0).high, 0.025)
  expect.near("x", w.x, 2.2, 0.05)
  expect.still(other:go(0.5, 0, 0))
end)
