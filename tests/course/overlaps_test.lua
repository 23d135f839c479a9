-- Characters that start inside things, or have no room.
local case, expect = require("course.course")(...)

local function expect_out_at(w, x, y, z)
  w:move(0, 0, 0)
  expect.near("x", w.x, x, 0.01)
  expect.near("y", w.y, y, 0.01)
  expect.near("z", w.z, z, 0.01)
end

case("leaves_a_solid_box_by_its_nearest_side", function(s)
  s:floor()
  s:solid(-3, 0, -4, 3, 9, 4)
  expect_out_at(s:walker(1, 0, 0.5), 3.4, 0, 0.5)
end)

case("leaves_a_solid_box_by_its_top", function(s)
  s:solid(-20, -20, -20, 20, 0, 20)
  expect_out_at(s:walker(1, -4, 2), 1, 0, 2)
end)

case("leaves_a_box_without_going_through_the_floor", function(s)
  s:box(-20, -0.2, -20, 20, 0, 20)
  s:solid(-4, 0, -5, 4, 9, 5)
  expect_out_at(s:walker(0.2, 0, 0), 4.4, 0, 0)
end)

case("leaves_a_wall_of_blocks_by_its_face", function(s)
  s:floor()
  for z = -5, 4 do
    s:solid(-2, 0, z, 2, 6, z + 1)
  end
  expect_out_at(s:walker(0.5, 0, 0.1), 2.4, 0, 0.1)
end)

case("leaves_the_heart_of_a_heap_of_blocks", function(s)
  for x = -2, 1 do
    for y = -4, 0 do
      for z = -2, 1 do
        s:solid(2 * x, 2 * y - 2, 2 * z, 2 * x + 2, 2 * y, 2 * z + 2)
      end
    end
  end
  expect_out_at(s:walker(0.5, -3.6, 0.3), 0.5, 0, 0.3)
end)

case("leaves_a_solid_ball", function(s)
  s:sphere({ 0, 0, 0 }, 5)
  expect_out_at(s:walker(3, -0.9, 0), 5.4, -0.9, 0)
end)

for name, depth in pairs { knees = 0.4, hips = 0.7 } do
  case("starts_up_to_its_" .. name .. "_in_small_triangles", function(s)
    s:terrain(-3, -3, 3, 3, 0.25, function()
      return 0
    end)
    expect_out_at(s:walker(0.1, -depth, 0.05), 0.1, 0, 0.05)
  end)
end

case("starts_up_to_its_chest_in_a_slab", function(s)
  s:floor()
  expect_out_at(s:walker(0, -1.2, 0), 0, 0, 0)
end)

case("starts_with_a_sheet_through_its_axis", function(s)
  s:floor()
  s:wall { { 0, -5 }, { 0, 5 } }
  local w = s:walker(0, 0, 0.3)
  w:move(0, 0, 0)
  expect.near("the distance from the sheet", math.abs(w.x), 0.4, 0.01)
  expect.near("z", w.z, 0.3, 0.01)
end)

case("starts_inside_a_thin_wall", function(s)
  s:floor()
  s:box(-0.1, 0, -5, 0.1, 4, 5)
  expect_out_at(s:walker(0.03, 0, 0.3), 0.5, 0, 0.3)
end)

case("starts_inside_a_crate", function(s)
  s:floor()
  s:box(-0.6, 0, -0.6, 0.6, 1.2, 0.6)
  expect_out_at(s:walker(0.1, 0, -0.3), 0.1, 0, -1)
end)

case("starts_sunk_in_a_sharp_corner", function(s)
  s:floor()
  s:wall { { -10, -1 }, { 5, 0 }, { -10, 1 } }
  expect_out_at(s:walker(-0.2, 0, 0.02), -1.013, 0, 0)
end)

for name, room in pairs { head = 1.6, chest = 1.2 } do
  case("walks_out_from_a_roof_at_its_" .. name, function(s)
    s:floor()
    for x = -5, 4 do
      s:box(x, room, -5, x + 1, room + 2, 5)
    end
    local w = s:walker(0.3, 0, 0)
    w.unjudged = true
    expect.still(w:settle():go(0.5, 0, 0))
    expect.that(w.character.crushed, "not crushed")
    w:jump(1)
    local run = w:go(2, 3, 0)
    expect.near("the lowest point", run.low, 0, 0.003)
    expect.near("the highest point", run.high, 0, 0.003)
    expect.at_least("x", w.x, 6.2)
    expect.that(not w.character.crushed, "still crushed")
  end)
end

case("walks_out_of_a_slot_too_narrow_for_it", function(s)
  s:floor()
  for x = -5, 4 do
    s:box(x, 0, -2, x + 1, 6, -0.3)
    s:box(x, 0, 0.3, x + 1, 6, 2)
  end
  local w = s:walker(0.3, 0, 0)
  w.unjudged = true
  expect.still(w:settle():go(0.5, 0, 0))
  w:go(2, 3, 0)
  expect.at_least("x", w.x, 6.2)
end)

case("is_teleported_into_a_wall", function(s)
  s:floor()
  s:box(5, 0, -5, 6, 3, 5)
  local w = s:walker(0, 0, 0):settle()
  w.character:teleport(s:point(4.9, 0, 1))
  expect_out_at(w, 4.6, 0, 1)
end)

case("has_a_box_made_round_it", function(s)
  s:floor()
  local w = s:walker(0, 0, 0):settle()
  s:solid(-3, 0, -1, 3, 4, 2)
  expect_out_at(w, 0, 0, -1.4)
end)

case("starts_sunk_in_the_floor_with_its_head_in_a_roof", function(s)
  s:floor()
  s:box(-1, 1.2, -9, 1, 1.3, 9)
  local w = s:walker(0.3, -0.05, 0)
  expect_out_at(w, 1.4, 0, 0)
  expect.that(not w.character.crushed, "crushed")
end)

case("leaves_a_funnel_by_its_nearer_end", function(s)
  s:floor()
  s:wall { { -3, -0.6 }, { 0.2, -0.3 } }
  s:wall { { 0.2, 0.3 }, { -3, 0.6 } }
  expect_out_at(s:walker(0, 0, 0), 0.2 + math.sqrt(0.4 ^ 2 - 0.3 ^ 2), 0, 0)
end)
