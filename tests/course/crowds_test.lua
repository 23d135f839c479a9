-- Characters against characters.
local case, expect = require("course.course")(...)

local function apart(a, b)
  return math.sqrt((a.x - b.x) ^ 2 + (a.z - b.z) ^ 2)
end

local function expect_none_overlap(crowd)
  for i, a in ipairs(crowd) do
    for j = i + 1, #crowd do
      expect.at_least("the distance between two", apart(a, crowd[j]), 0.78)
    end
  end
end

local function crowd_at_a_doorway(s, width)
  s:floor()
  s:box(3, 0, -9, 3.3, 3, -width / 2)
  s:box(3, 0, width / 2, 3.3, 3, 9)
  local crowd = {}
  for row = 0, 2 do
    for place = 0, 3 do
      table.insert(crowd, s:walker(1.5 - row, 0, place - 1.5 + 0.07 * row))
    end
  end
  return crowd
end

-- Returns how far they all travelled.
local function press(s, crowd, seconds, heading)
  local travel = 0
  for _ = 1, math.floor(seconds / s.dt + 0.5) do
    for _, w in ipairs(crowd) do
      local from = { x = w.x, z = w.z }
      w:walk(heading(w))
      travel = travel + apart(w, from)
      expect.that(w.grounded and not w.character.crushed, "one was lifted or crushed")
      expect.at_most("the feet's height", w.y, 0.003)
    end
    expect_none_overlap(crowd)
  end
  return travel
end

local function through_the_door(w)
  if w.x > 3.2 then return 4, 0 end
  local length = math.sqrt((3.6 - w.x) ^ 2 + w.z ^ 2)
  return 4 * (3.6 - w.x) / length, -4 * w.z / length
end

case("a_crowd_gets_through_a_wide_doorway", function(s)
  local crowd = crowd_at_a_doorway(s, 3.4)
  press(s, crowd, 2, function()
    return 4, 0
  end)
  for _, w in ipairs(crowd) do
    expect.at_least("x", w.x, 3.7)
  end
end)

case("a_crowd_jammed_in_a_doorway_rests_and_can_leave", function(s)
  local crowd = crowd_at_a_doorway(s, 0.7)
  press(s, crowd, 3, through_the_door)
  expect.at_most("the jammed crowd's travel", press(s, crowd, 0.3, through_the_door), 0.02)
  for _, w in ipairs(crowd) do
    expect.at_most("x", w.x, 3)
  end
  press(s, crowd, 0.7, function()
    return -4, 0
  end)
  for _, w in ipairs(crowd) do
    expect.at_most("x after backing off", w.x, 1)
  end
end)

case("two_that_meet_pass_each_other", function(s)
  s:floor()
  local a, b = s:walker(-2, 0, 0.1), s:walker(2, 0, 0)
  press(s, { a, b }, 2, function(w)
    return w == a and 4 or -4, 0
  end)
  expect.at_least("the first one's x", a.x, 4)
  expect.at_most("the second one's x", b.x, -4)
end)

case("two_made_on_one_spot_part", function(s)
  s:floor()
  local a, b = s:walker(0, 0, 0), s:walker(0, 0, 0)
  press(s, { a, b }, 0.1, function()
    return 0, 0
  end)
  expect.near("the distance between them", apart(a, b), 0.8, 0.005)
end)

case("one_that_is_not_solid_neither_blocks_nor_is_blocked", function(s)
  s:floor()
  local ghost, w = s:walker(2, 0, 0, { solid = false }):settle(), s:walker(0, 0, 0):settle()
  expect.smooth(w:go(1, 4, 0, function()
    ghost:walk(0, 0)
  end))
  expect.near("the other's x", ghost.x, 2, 0.001)
  expect.smooth(ghost:go(1, 4, 0))
end)

case("stands_on_another_and_falls_when_it_leaves", function(s)
  s:floor()
  local under = s:walker(0, 0, 0):settle()
  local w = s:walker(0.05, 2.2, 0):settle()
  expect.near("the feet's height", w.y, 1.8, 0.005)
  expect.that(w.character.ground == under.character, "the other is not its ground")
  under:go(0.5, -4, 0)
  expect.near("the feet's height afterwards", w:settle().y, 0, 0.003)
end)
