-- Saving a curve changes its keys in the script, and leaves the layout and the comments.
local test, expect = ...
local helpers = require("game.helpers")
local scratch = require("support.scratch")

local function style_with(literal)
  return ('return { tick = print, params = gait.params {\n  { "c", tip = "curve = {}", curve = %s, min = -99 },\n} }\n'):format(
    literal
  )
end

local function as_on_windows(text)
  return "\xEF\xBB\xBF" .. text:gsub("\n", "\r\n")
end

local function save(game, keys)
  game:set("c", keys)
  local written, report = game:save_params()
  expect.equal(written, 1, report)
  expect.equal(game:describe_params()[1].file_value, gait.curve(keys))
end

local TALL = [[{ -- the roll
    { 0,   2.0 }, -- start
    -- the push
    { 0.3, 9 }, -- peak
    { 1,   3 } -- end
  }]]

test("only what changed is written, and new keys look like their neighbours", function()
  for _, case in ipairs {
    { "{{0,2.0},{.3,9}}", { { 0, 2 }, { 0.3, -4 } }, "{{0,2.0},{.3,-4}}" },
    { "{{0,2.0},{.3,9}}", { { -1, 1 }, { 0, 2 }, { 0.3, 9 }, { 1, 1 } }, "{{-1,1},{0,2.0},{.3,9},{1,1}}" },
    { "{ { 0, 2 }, { 1, - 3 }, { 2, 4 } }", { { 0, 2 }, { 2, 4 } }, "{ { 0, 2 }, { 2, 4 } }" },
    { "{ { 0, 2 }, { 1, 3 }, { 2, 4 } }", { { 1, 3 } }, "{ { 1, 3 } }" },
    { "{ { 0, 2 }; { 1, --[[ m/s ]] 3 }; }", { { 0, 2 }, { 2, 5 } }, "{ { 0, 2 }; { 2, --[[ m/s ]] 5 }; }" },
    { TALL, { { 0, 2 }, { 0.4, 8 }, { 1, 3 } }, (TALL:gsub("0.3, 9", "0.4, 8")) },
    {
      TALL,
      { { 0, 2 }, { 0.1, 5 }, { 0.3, 9 }, { 1, 3 }, { 2, 0 } },
      (TALL:gsub("start", "start\n    { 0.1, 5 },"):gsub(" %-%- end", ", -- end\n    { 2, 0 }")),
    },
    { TALL, { { 0, 2 }, { 1, 3 } }, (TALL:gsub("{ 0.3, 9 }, ", "")) },
    {
      "{\n\t{0, 1},\n\t{1, 2},\n\t{2, 3},\n}",
      { { -1, 7 }, { 0, 1 }, { 2, 3 } },
      "{\n\t{-1, 7},\n\t{0, 1},\n\t{2, 3},\n}",
    },
  } do
    for _, encode in ipairs { tostring, as_on_windows } do
      local path = scratch.file("style.lua", encode(style_with(case[1])))
      save(gait.game { style = path }, case[2])
      expect.equal(scratch.read(path), encode(style_with(case[3])))
    end
  end
end)

test("any keys, saved into any layout, read back the same and keep the comments", function()
  local random = helpers.random(7)
  local GAPS = { "", " ", " ", "\n    ", "\r\n\t", " -- note }\n  ", " --[[ note {\n ]] " }
  local function gap()
    return GAPS[random(#GAPS)]
  end
  local function some_keys()
    local keys, x = {}, -3
    for i = 1, random(4) == 1 and random(32) or random(5) do
      x = x + random(3)
      keys[i] = { x, random(2) == 1 and random(3) or (random(200) - 100) / 7 }
    end
    return keys
  end
  local path = scratch.file("style.lua", style_with("{ { 0, 0 } }"))
  local game = gait.game { style = path }
  for _ = 1, 25 do
    local keys, literal = some_keys(), "{"
    for i, key in ipairs(keys) do
      local separator = (i < #keys or random(2) == 1) and gap() .. (random(5) == 1 and ";" or ",") or ""
      literal = literal .. gap() .. ("{ %d, %.17g }"):format(key[1], key[2]) .. separator
    end
    literal = literal .. gap() .. "}"
    scratch.write(path, style_with(literal))
    assert(game:reload())
    for _ = 1, 3 do
      keys = some_keys()
      if gait.curve(keys) ~= game.params.c then save(game, keys) end
      expect.equal(
        select(2, scratch.read(path):gsub("note", "")),
        select(2, literal:gsub("note", "")),
        literal
      )
    end
  end
end)

test("keys that are worked out are reported and left alone", function()
  for _, literal in ipairs { "{ { 0, 1 / 4 } }", "gait.curve { { 0, 1 } }", "{ { 0, 1 } } and { { 0, 1 } }" } do
    local path = scratch.file("style.lua", style_with(literal))
    local game = gait.game { style = path }
    game:set("c", { { 0, 5 } })
    expect.contains(select(2, game:save_params()), "style.lua:2: `c` is not a plain literal")
    expect.equal(scratch.read(path), style_with(literal))
    expect.equal(game.params.c(0), 5)
  end
end)

test("the curve of one of Gait's moves is added to the style, and then edited there", function()
  local path = scratch.file("style.lua", 'local style = { tick = print, moves = { "roll" } }\nreturn style\n')
  local game = gait.game { style = path }
  for _, keys in ipairs { "{ { 0, 1 }, { 1, 5 } }", "{ { 0, 1 }, { 0.5, 9 }, { 1, 5 } }" } do
    game:set("roll_speed", load("return " .. keys)())
    expect.equal(game:save_params(), 1)
    expect.contains(scratch.read(path), ("style.move_params = { roll_speed = %s }\nreturn"):format(keys))
    expect.equal(tostring(gait.game({ style = path }).params.roll_speed), keys)
  end
end)

test("a camera's curve is saved where the style overrides it", function()
  local game, folder = helpers.game {
    ["camera.lua"] = "return { frame = print, params = gait.params { { 'zoom', curve = { { 0, 50 } } } } }",
    ["style.lua"] = "return { tick = print, camera_params = { zoom = { { 0, 70 } } } }",
  }
  game:set("zoom", { { 0, 70 }, { 1, 80 } })
  expect.equal(game:save_params("camera"), 1)
  expect.contains(scratch.read(folder .. "style.lua"), "{ zoom = { { 0, 70 }, { 1, 80 } } } }")
end)
