local case, expect = require("course.course")(...)

case("a_kilometre_a_second_into_a_sheet", function(s)
  s:floor()
  s:wall { { 20, -30 }, { 20, 30 } }
  local w = s:walker(0, 0, 0):settle()
  w:go(0.2, 1000, 0)
  expect.near("x", w.x, 19.6, 0.025)
end)

case("takes_a_step_but_no_higher_ledge_past_a_crest_at_60_metres_a_second", function(s)
  s:profile { { -9, 0 }, { 2, 0 }, { 2, 0.29 }, { 5, 0.29 }, { 9, 1 }, { 9.9, 1 }, { 9.9, 1.33 }, { 20, 1.33 } }
  local w = s:walker(0, 0, -8):settle()
  expect.near("the distance along the ledge", w:go(0.5, 60, 20).dz, 10, 0.01)
  expect.near("x", w.x, 9.5, 0.01)
  expect.near("the feet's height", w.y, 1, 0.003)
end)

case("falls_500_metres_in_one_move", function(s)
  s:profile { { -5, 0 }, { 5, 0 } }
  local w = s:walker(0, 300, 0)
  w:move(0, -500, 0)
  expect.near("the feet's height", w.y, 0, 0.025)
  expect.that(w.grounded and w.below, "no landing was reported")
end)

case("one_long_move_into_a_sharp_corner", function(s)
  s:floor()
  s:wall { { -10, -3 }, { 10, 0 }, { -10, 3 } }
  local w = s:walker(-5, 0, 1):settle()
  w:move(100, -0.1, 0)
  expect.near("x", w.x, 7.3, 0.2)
end)

case("starts_sunk_in_the_floor", function(s)
  s:floor()
  local w = s:walker(0, -0.3, 0):settle()
  expect.near("the feet's height", w.y, 0, 0.025)
  expect.near("x", w.x, 0, 0.01)
end)

case("starts_sunk_in_a_corner", function(s)
  s:floor()
  s:box(1, 0, -5, 3, 4, 5)
  s:box(-5, 0, 1, 5, 4, 3)
  local w = s:walker(0.85, -0.1, 0.85):settle()
  expect.near("x", w.x, 0.6, 0.03)
  expect.near("z", w.z, 0.6, 0.03)
end)

for name, scale in pairs { mouse = 0.1, giant = 10 } do
  case("a_" .. name .. "_takes_a_step_and_meets_a_wall", function(s)
    s:box(-4 * scale, -scale, -4 * scale, 9 * scale, 0, 4 * scale)
    s:box(scale, 0, -4 * scale, 9 * scale, 0.25 * scale, 4 * scale)
    s:box(4 * scale, 0, -4 * scale, 5 * scale, 4 * scale, 4 * scale)
    local capsule = { radius = 0.4 * scale, height = 1.8 * scale, step = 0.3 * scale, skin = 0.02 * scale }
    local w = s:walker(0, 0, 0, capsule):settle()
    w:go(2, 3 * scale, 0)
    expect.near("x", w.x, 3.6 * scale, 0.025 * scale)
    expect.near("the feet's height", w.y, 0.25 * scale, 0.025 * scale)
  end)
end

case("a_capsule_that_is_a_sphere", function(s)
  s:floor()
  s:box(1, 0, -5, 9, 0.2, 5)
  local run = s:walker(0, 0, 0, { height = 0.8 }):settle():go(1, 3, 0)
  expect.near("the height gained", run.dy, 0.2, 0.005)
end)

case("blunders_through_a_scrapyard", function(s)
  local seed = 12345
  local function random(low, high)
    seed = (seed * 1103515245 + 12345) % 2147483648
    return low + (high - low) * seed / 2147483648
  end
  s:floor()
  s:wall({ { -6, -6 }, { 6, -6 }, { 6, 6 }, { -6, 6 }, { -6, -6 } }, 30)
  for _ = 1, 80 do
    local x, z = random(-6, 6), random(-6, 6)
    local function corner()
      return { x + random(-1.2, 1.2), random(-0.5, 1.6), z + random(-1.2, 1.2) }
    end
    s:triangle(corner(), corner(), corner())
  end
  local w, travel = s:walker(0, 3, 0), 0
  for _ = 1, 60 do
    local heading, speed = random(0, 2 * math.pi), random(1, 14)
    w:jump(random(0.5, 2))
    travel = travel + w:go(0.5, speed * math.cos(heading), speed * math.sin(heading)).travel
    expect.at_most("the distance from the middle", math.max(math.abs(w.x), math.abs(w.z)), 5.63)
    expect.at_least("the feet's height", w.y, -0.022)
  end
  expect.at_least("the whole path's length", travel, 60)
end)
