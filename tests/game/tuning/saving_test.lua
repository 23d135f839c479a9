-- Where saved tuning goes: never into Gait's own scripts, unless they are a checkout's.
local test, expect = ...
local helpers = require("game.helpers")
local process = require("support.process")
local scratch = require("support.scratch")

local function saved_style(source, values, camera)
  local path = scratch.file("style.lua", source)
  local game = gait.game { style = path, camera = camera }
  for i = 1, #values, 2 do
    game:set("camera." .. values[i], values[i + 1])
  end
  local written, report = game:save_params("camera")
  expect.equal(written, #values // 2, report)
  for _, param in ipairs(game:describe_params("camera")) do
    expect.equal(param.differs, false, param.name .. " differs")
  end
  local again = gait.game { style = path, camera = camera }
  for i = 1, #values, 2 do
    expect.equal(again.camera_params[values[i]], values[i + 1], values[i])
  end
  return scratch.read(path), path
end

test("a bundled camera's values go into the style, however that is written", function()
  local fov = gait.game({ style = "arcade" }).camera_params.fov
  for _, case in ipairs {
    {
      "return { tick = print }",
      "return { tick = print, camera_params = { fov = 33, invert_y = true } }",
    },
    {
      "return { tick = print, camera_params = {} }",
      "return { tick = print, camera_params = { fov = 33, invert_y = true } }",
    },
    {
      "return { tick = print; camera_params = { ['fov'] = 9; } }",
      "return { tick = print; camera_params = { ['fov'] = 33; invert_y = true } }",
    },
    {
      "return { -- mine\r\n\ttick = function() return end -- last\r\n}",
      "return { -- mine\r\n\tcamera_params = { fov = 33, invert_y = true },\r\n\ttick = function() return end -- last\r\n}",
    },
    {
      "local s = { tick = print }\nif not s then return end\nreturn s -- done",
      "local s = { tick = print }\nif not s then return end\ns.camera_params = { fov = 33, invert_y = true }\nreturn s -- done",
    },
    {
      "local s = { tick = print }\ns.camera_params = {\n  -- wide\n  fov = 99\n}\nreturn s",
      "local s = { tick = print }\ns.camera_params = {\n  invert_y = true,\n  -- wide\n  fov = 33\n}\nreturn s",
    },
    {
      "return setmetatable({ tick = print }, {}) -- call",
      "local style = setmetatable({ tick = print }, {}) -- call\n"
        .. "style.camera_params = { fov = 33, invert_y = true }\nreturn style\n",
    },
    {
      "local s = require('styles.surf')\nreturn s",
      "local s = require('styles.surf')\ns.camera_params.fov = 33\ns.camera_params.invert_y = true\nreturn s",
    },
  } do
    local text, path = saved_style(case[1], { "fov", 33, "invert_y", true })
    local sorted = text:gsub("invert_y = true, fov = 33", "fov = 33, invert_y = true")
      :gsub("(s.camera_params.invert_y = true\n)(s.camera_params.fov = 33\n)", "%2%1")
    expect.equal(sorted, case[2])
    expect.equal(saved_style(scratch.read(path), { "fov", 44 }), (text:gsub("33", "44")), "a second save")
  end
  expect.equal(gait.game({ style = "arcade" }).camera_params.fov, fov, "another style's fov")
end)

test("values for a camera that the style does not name leave its own camera working", function()
  local source = "return { tick = print, camera = 'first_person', camera_params = { bob_height = 0.1 } }"
  local text, path = saved_style(source, { "distance", 8 }, "orbit")
  expect.equal(text, (source:gsub("0.1", "0.1, orbit = { distance = 8 }")))
  expect.equal(gait.game({ style = path }).camera_params.bob_height, 0.1)
  text, path = saved_style(text, { "distance", 7, "fov", 50 }, "orbit")
  expect.contains(text, "orbit = { distance = 7, fov = 50 }")
  expect.that(gait.game({ style = path }).camera_params.fov ~= 50, "the style's own camera should keep its fov")

  scratch.edit(path, "distance", "distanse")
  expect.error(function()
    gait.game { style = path, camera = "orbit" }
  end, "style.lua:1:", "did you mean `distance`")
end)

-- Runs `script` with a copy of Gait's files and a home of its own. Returns the folder, and which of Gait's files changed.
local function run_in_copy(script, is_checkout, files)
  local folder = scratch.folder(files)
  for _, part in ipairs { "scripts", "levels" } do
    scratch.write_tree(folder .. "/gait/" .. part, scratch.read_tree(part))
  end
  scratch.write(folder .. "/gait/scripts/styles/simple.presets", "gait presets 1\n[shipped]\n")
  if is_checkout then scratch.write(folder .. "/gait/CMakeLists.txt", "") end
  local before, changed = scratch.read_tree(folder .. "/gait"), {}
  scratch.write(folder .. "/test.lua", script)
  local env = { GAIT_DATA = folder .. "/gait", XDG_DATA_HOME = folder .. "/.home" }
  local run = process.gait { "run", "test.lua", folder = folder, env = env }
  expect.equal(run.status, 0, run.err)
  for name, text in pairs(scratch.read_tree(folder .. "/gait")) do
    if before[name] ~= text then table.insert(changed, name) end
  end
  table.sort(changed)
  return folder, table.concat(changed, " ")
end

local TUNE_CLASSIC = [[
  local game = gait.game { style = "classic" }
  game:set("walk_speed", 9)
  game:set("camera.fov", 33)
  game:save_preset("brisk")
  game:save_preset("narrow", "camera")
  for _ = 1, 30 do game:tick { move_y = 1 } end
  local position = game.player.position
  assert(game:save_params() == 1 and game:save_params("camera") == 1)
  assert(game.player.position == position and game.params.walk_speed == 9 and game.camera_params.fov == 33)
  assert(game:presets()[#game:presets()] == "brisk" and game:presets("camera")[#game:presets("camera")] == "narrow")
]]

test("an installed Gait saves a copy of its style, and plays on in it", function()
  local folder, changed = run_in_copy(TUNE_CLASSIC .. [[
    assert(game.style.name == "my_classic" and game.style.title == "my_classic")
    game:set("walk_speed", 8)
    assert(game:save_params() == 1 and game.style.name == "my_classic")
    game:swap("classic")
    assert(game.params.walk_speed == 6 and game.camera_params.fov ~= 33)
    game:apply_preset("brisk")
    assert(game:save_params() == 1 and game.style.name == "my_classic_2")
    local first = gait.game { style = "my_classic" }
    assert(first.params.walk_speed == 8 and first.camera_params.fov == 33)

    game = gait.game { style = "simple" }
    game:save_preset("mine")
    assert(table.concat(game:presets(), " ") == "mine shipped")
    game:apply_preset("shipped")]])
  expect.equal(changed, "", "Gait's files that changed")
  expect.contains(scratch.read(folder .. "/.home/gait/mods/my_classic/styles/my_classic.lua"), "fov = 33")
end)

test("every bundled style can be copied that way, and keeps what could not be written", function()
  local names = {}
  for _, file in ipairs(scratch.list("scripts/styles", ".*%.lua$")) do
    table.insert(names, ("%q"):format(file:sub(1, -5)))
  end
  local _, changed = run_in_copy(([[
    for _, name in ipairs { %s } do
      local game, wanted = gait.game { style = name, level = "flat" }, {}
      for role, prefix in pairs { style = "", camera = "camera." } do
        for _, param in ipairs(game:describe_params(role)) do
          if param.kind == "number" and param.max and param.value + 0.001 <= param.max then
            game:set(prefix .. param.name, param.value + 0.001)
            wanted[role .. param.name] = param.value + 0.001
          end
        end
      end
      game:save_params("camera")
      game:save_params()
      assert(game.style.name == "my_" .. name and game:tick(), name)
      for _, role in ipairs { "style", "camera" } do
        for _, param in ipairs(game:describe_params(role)) do
          assert(param.value == (wanted[role .. param.name] or param.value), name .. " lost " .. param.name)
        end
      end
    end]]):format(table.concat(names, ", ")))
  expect.equal(changed, "", "Gait's files that changed")
end)

test("in a checkout a bundled style is saved where it is, but its camera is not", function()
  local _, changed = run_in_copy(TUNE_CLASSIC .. "assert(game.style.name == 'classic')", true)
  expect.equal(changed, "scripts/cameras/first_person.presets scripts/styles/classic.lua scripts/styles/classic.presets")
end)

test("a mod changes none of Gait's files, even in a checkout", function()
  local files = { ["heir.lua"] = "return require('styles.classic')", ["walker.lua"] = helpers.WALKER }
  local _, changed = run_in_copy([[
    local game = gait.game { style = "heir.lua" }
    game:set("walk_speed", 9)
    local written, report = game:save_params()
    assert(written == 0 and report:find("Gait's own files") and game.params.walk_speed == 9)
    game = gait.game { style = "walker.lua" }
    game:set("camera.fov", 33)
    game:save_preset("narrow", "camera")
    game = gait.game { style = "arcade" }
    game:apply_preset("narrow", "camera")
    assert(game.camera_params.fov == 33)]], true, files)
  expect.equal(changed, "", "Gait's files that changed")
end)
