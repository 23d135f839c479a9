local test, expect = ...
local sandboxed = require("script.sandboxed")
local scratch = require("support.scratch")

test("pairs and next give keys of every type in one order", function()
  local code = [[
    local made = { {}, function() end, vec3(1, 0, 0), coroutine.create(print), vec3(1, 0, 0), {} }
    local keys = { -1, 0.5, 2, math.maxinteger - 1, math.maxinteger, 2 ^ 63, "", "B", "a", "a\0", "b",
                   false, true, math.cos, math.sin, player, table.unpack(made) }
    local t, by_pairs, by_next = {}, {}, {}
    for i = #keys, 1, -1 do t[keys[i] ] = i end
    for _, i in pairs(t) do table.insert(by_pairs, i) end
    for _, i in next, t do table.insert(by_next, i) end
    return table.concat(by_pairs, " ") .. "/" .. table.concat(by_next, " ")]]
  local order = "1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22"
  expect.equal(sandboxed.result(code), order .. "/" .. order)
end)

test("a traversal may clear fields, and may be nested", function()
  for _, walk in ipairs { "pairs(t)", "next, t" } do
    local code = ([[
      local t, seen = { a = 1, b = 2, c = 3, d = 4 }, ""
      for key in WALK do
        t[key], t.c = nil
        for inner in WALK do seen = seen .. key .. inner .. " " end
      end
      t = { 1, 2, 3 }
      for i in WALK do seen, t[2] = seen .. i end
      return seen .. tostring(next {})]]):gsub("WALK", walk)
    expect.equal(sandboxed.result(code), "ab ad bd 13nil")
  end
end)

test("next goes through a large table within one tick's budget", function()
  local code = [[
    local t, count = {}, 0
    for i = 1, 20000 do t["key" .. i] = true end
    for _ in next, t do count = count + 1 end
    return count]]
  expect.equal(sandboxed.result(code), 20000)
end)

test("sort keeps ties in order", function()
  local code = [[
    local list = {}
    for i = 1, 500 do list[i] = { rank = math.random(5), i = i } end
    table.sort(list, function(a, b) return a.rank < b.rank end)
    for i = 2, #list do
      if list[i].rank * 1000 + list[i].i < list[i - 1].rank * 1000 + list[i - 1].i then return false end
    end
    return true]]
  expect.equal(sandboxed.result(code), true)
end)

test("text shows no address", function()
  local code = "local t = {} return ('%s %p %s %s'):format(t, t, tostring(print), 0 / 0)"
  expect.equal(sandboxed.result(code), "table: 0x00000002 0x00000002 function: 0x00000001 nan")
end)

test("random numbers repeat from run to run, cover their range, and can be seeded", function()
  local code = "local s = '' for _ = 1, 200 do s = s .. math.random(3, 6) end return s"
  local drawn = sandboxed.result(code)
  expect.equal(sandboxed.result(code), drawn)
  expect.that(drawn:match("^[3-6]+$"))
  expect.contains(drawn, "3", "4", "5", "6")
  expect.that(sandboxed.result("math.randomseed(7) " .. code) ~= drawn)
end)

test("frame code draws from another stream", function()
  local style = scratch.file(
    "mine.lua",
    [[return { tick = function(player) player.state.drawn = math.random() end,
               frame = function() math.random() end }]]
  )
  local plain, drawn = gait.game { style = style }, gait.game { style = style }
  for _ = 1, 3 do
    plain:tick {}
    drawn:tick {}
    drawn:frame({}, 1 / 60)
  end
  expect.equal(drawn.error, nil)
  expect.equal(drawn.player.state.drawn, plain.player.state.drawn)
end)
