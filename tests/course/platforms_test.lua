local case, expect = require("course.course")(...)

-- Platforms wait for the second in which the walker settles.
local function after(time)
  return math.max(0, time - 1)
end

for name, speed in pairs { up = 8, down = -8 } do
  case("rides_a_lift_" .. name, function(s)
    s:platform({ 4, 1, 4 }, function(t)
      return 0, -0.5 + speed * after(t), 0
    end)
    local run = s:walker(0, 0, 0):settle():go(2, 0, 0)
    expect.near("the height travelled", run.dy, 2 * speed, 0.02)
    expect.at_most("ticks in the air", run.airborne, 0)
  end)
end

case("rides_a_shuttle_without_slipping", function(s)
  s:platform({ 4, 1, 4 }, function(t)
    return 3 * math.sin(math.pi * after(t)), -0.5, 0
  end)
  local w = s:walker(0.5, 0, 0):settle()
  expect.at_most("ticks in the air", w:go(4.5, 0, 0).airborne, 0)
  expect.near("x", w.x, 3.5, 0.02)
end)

case("walks_on_a_moving_deck", function(s)
  s:platform({ 20, 1, 20 }, function(t)
    return 5 * after(t), -0.5, 0
  end)
  local run = s:walker(0, 0, 0):settle():go(2, -2, 3)
  expect.near("the distance in x", run.dx, 6, 0.03)
  expect.near("the distance in z", run.dz, 6, 0.03)
end)

case("rides_a_turntable_without_spiralling", function(s)
  s:platform({ 10, 1, 10 }, function(t)
    return 0, -0.5, 0, 90 * after(t)
  end)
  local w = s:walker(3, 0, 0):settle()
  w:go(9, 0, 0)
  expect.near("x", w.x, 0, 0.03)
  expect.near("z", w.z, -3, 0.03)
end)

case("is_pushed_by_a_moving_wall", function(s)
  s:floor()
  s:platform({ 1, 3, 6 }, function(t)
    return -2 + 4 * after(t), 1.5, 0
  end)
  local w = s:walker(0, 0, 0):settle()
  w:go(2, 0, 0)
  expect.near("x", w.x, 6.9, 0.03)
end)

case("is_wiped_off_a_deck_by_a_fixed_wall", function(s)
  s:box(2, 0.1, -9, 3, 4, 9)
  s:platform({ 20, 1, 6 }, function(t)
    return 3 * after(t), -0.5, 0
  end)
  local w = s:walker(0, 0, 0):settle()
  w:go(2, 0, 0)
  expect.near("x", w.x, 1.6, 0.025)
end)

case("is_not_pressed_through_the_floor", function(s)
  s:profile { { -9, 0 }, { 9, 0 } }
  s:platform({ 6, 1, 6 }, function(t)
    return 0, math.max(1.5, 3 - after(t)), 0
  end)
  local w = s:walker(0, 0, 0):settle()
  expect.at_least("the lowest point", w:go(2, 0, 0).low, -0.022)
end)

case("stays_put_under_a_press_and_walks_out", function(s)
  s:floor()
  s:platform({ 6, 1, 6 }, function(t)
    return 0, math.max(1.7, 3 - 2 * after(t)), 0
  end)
  local w = s:walker(0.2, 0, 0.1):settle()
  expect.still(w:go(1, 0, 0))
  expect.that(w.character.crushed, "not crushed")
  expect.near("the feet's height", w:go(1.5, 3, 0).high, 0, 0.003)
  expect.at_least("x", w.x, 4.6)
  expect.that(not w.character.crushed, "still crushed")
end)

case("is_left_on_the_floor_by_a_press_that_closes_and_opens", function(s)
  s:floor()
  s:platform({ 6, 3, 6 }, function(t)
    return 0, 1.5 + 2.5 * math.min(1, math.abs(1 - after(t))), 0
  end)
  local w = s:walker(0.2, 0, 0.1):settle()
  expect.still(w:go(2.2, 0, 0))
  expect.that(not w.character.crushed, "still crushed")
end)

case("is_not_lifted_through_a_ceiling", function(s)
  s:profile { { 9, 3 }, { -9, 3 } }
  s:platform({ 4, 1, 4 }, function(t)
    return 0, math.min(1.2, -0.5 + 3 * after(t)), 0
  end)
  local w = s:walker(0, 0, 0):settle()
  expect.near("the highest point", w:go(1, 0, 0).high, 1.2, 0.003)
  expect.that(w.character.crushed, "not crushed")
end)

case("is_not_pushed_through_a_thin_wall", function(s)
  s:floor()
  s:wall { { 2, -9 }, { 2, 9 } }
  s:platform({ 2, 3, 6 }, function(t)
    return math.min(0.5, -2 + 5 * after(t)), 1.5, 0
  end)
  local w = s:walker(0, 0, 0):settle()
  w:go(1, 0, 0)
  expect.near("x", w.x, 1.6, 0.003)
  expect.that(w.character.crushed, "not crushed")
end)

case("is_pushed_up_a_ramp", function(s)
  s:profile { { -9, 0 }, { 1, 0 }, { 11, 5 } }
  s:platform({ 1, 20, 6 }, function(t)
    return -2 + 3 * after(t), 0, 0
  end)
  local w = s:walker(0, 0, 0):settle()
  expect.at_most("ticks in the air", w:go(2, 0, 0).airborne, 0)
  expect.near("x", w.x, 4.9, 0.01)
  expect.that(not w.character.crushed, "crushed")
end)

case("a_row_is_pushed_along_as_one", function(s)
  s:floor()
  s:platform({ 1, 3, 6 }, function(t)
    return -2 + 3 * after(t), 1.5, 0
  end)
  s:box(-9, 0, -1.4, 20, 3, -0.401)
  s:box(-9, 0, 0.401, 20, 3, 1.4)
  local last, middle, w = s:walker(2, 0, 0), s:walker(1, 0, 0), s:walker(0, 0, 0)
  w:settle():go(2, 0, 0, function()
    middle:walk(0, 0)
    last:walk(0, 0)
    expect.that(not (w.character.crushed or middle.character.crushed), "crushed")
  end)
  expect.near("the first one's x", w.x, 4.9, 0.01)
  last:observe()
  expect.near("the last one's x", last.x, 6.5, 0.01)
end)

case("two_that_touch_ride_a_deck_together", function(s)
  s:platform({ 9, 1, 9 }, function(t)
    return 6 * after(t), -0.5, 0
  end)
  local w, ahead = s:walker(0, 0, 0), s:walker(0.8, 0, 0)
  ahead:move(0, -0.01, 0)
  w:settle():go(1, 0, 0, function()
    ahead:walk(0, 0)
  end)
  expect.near("x", w.x, 6, 0.01)
end)

case("stays_on_a_deck_that_tips", function(s)
  s:platform({ 9, 1, 9 }, function(t)
    return 0, -0.5, 0, 0, 25 * math.sin(2 * after(t))
  end)
  expect.at_most("ticks in the air", s:walker(2, 0, 0):settle():go(3, 0, 0).airborne, 0)
end)

case("walks_from_the_floor_onto_a_flush_deck", function(s)
  s:box(-9, -1, -9, 2, 0, 9)
  s:platform({ 8, 1, 20 }, function(t)
    return 6, -0.5, 2 * after(t)
  end)
  local run = s:walker(0, 0, 0):settle():go(1.5, 4, 0)
  expect.near("the distance", run.dx, 6, 0.01)
  expect.at_most("ticks in the air", run.airborne, 0)
end)

for name, place in pairs { a_sloping_lift = { x = 0, roll = 30 }, the_rim_of_a_lift = { x = 2.1, roll = 0 } } do
  case("hops_on_" .. name .. "_without_drifting", function(s)
    s:platform({ 4, 0.2, 4 }, function(t)
      return 0, -0.2 + 5 * after(t), 0, 0, place.roll
    end)
    local w = s:walker(place.x, 0, 0):settle()
    w:go(3, 0, 0, function()
      w:jump(1)
    end)
    expect.near("x", w.x, place.x, 0.003)
  end)
end

case("is_set_down_on_a_slope_without_sliding", function(s)
  s:profile { { -9, -5 }, { 9, 5 } }
  s:platform({ 4, 0.2, 4 }, function(t)
    return 0, 0.9 - 5 * after(t), 0
  end)
  local w = s:walker(0, 1, 0):settle()
  w:go(1, 0, 0)
  expect.near("x", w.x, 0, 0.003)
end)

for name, kerb in pairs { onto_a_low = { 0.29, ends = 0.29 }, up_no_high = { 0.35, ends = 0 } } do
  case("is_carried_" .. name .. "_kerb", function(s)
    s:box(1, -0.5, -9, 9, kerb[1], 9)
    s:platform({ 200, 1, 4 }, function(t)
      return 15 * after(t), -0.5, 0
    end)
    local w = s:walker(0, 0, 0):settle()
    expect.at_most("ticks in the air", w:go(1, 0, 0).airborne, 0)
    w:go(0.5, 3, 0)
    expect.near("the feet's height", w.y, kerb.ends, 0.003)
  end)
end

case("is_held_back_by_a_beam_without_ducking_into_its_deck", function(s)
  s:box(1, 1.7, -9, 2, 3, 9)
  s:platform({ 200, 1, 4 }, function(t)
    return 5 * after(t), -0.5, 0
  end)
  local w = s:walker(0, 0, 0):settle()
  w:go(0.5, 0, 0)
  expect.still(w:go(1, 0, 0))
  expect.at_most("x", w.x, 1)
end)
