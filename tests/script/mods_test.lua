local test, expect = ...
local needs = require("support.needs")
local process = require("support.process")
local scratch = require("support.scratch")

local STYLE = "return { about = 'Stands still.', tick = function() end }"
local CAMERA = "local camera = {}\nfunction camera.frame() end\nreturn camera"
local LEVEL = "return { build = function() end, tick = function() end }"

-- Runs gait in FOLDER/work, for a user whose data folder is FOLDER/data/gait.
local function gait_in(folder, ...)
  return process.gait { folder = folder .. "/work", env = { XDG_DATA_HOME = folder .. "/data" }, ... }
end

local function listed(result, kind, name)
  return ("\n" .. result.out):match(("\n%s +%s%%f[%%s]([^\n]*)"):format(kind, name:gsub("%p", "%%%0")))
end

test("list finds files and folders, in the working folder and the user's", function()
  local folder = scratch.folder {
    ["work/still.lua"] = STYLE,
    ["work/fixed.lua"] = CAMERA,
    ["work/void.lua"] = LEVEL,
    ["work/helper.lua"] = "return { twice = function(x) return 2 * x end }",
    ["work/tool.lua"] = "local game = gait.game {} for tick = 1, 3 do game:tick {} end return 0",
    ["work/pack/styles/packed.lua"] = STYLE,
    ["work/pack/styles/_helper.lua"] = "return {}",
    ["work/pack/levels/town.obj"] = "",
    ["work/mods/inner/cameras/near.lua"] = CAMERA,
    ["data/gait/kept.lua"] = STYLE,
    ["data/gait/mods/más/styles/así.lua"] = STYLE,
  }
  local result = gait_in(folder, "list")
  expect.equal(result.status, 0)
  expect.equal(result.err, "")
  expect.contains(listed(result, "style", "still"), "Stands still.", "still.lua")
  for name, kind in pairs {
    classic = "style",
    first_person = "camera",
    flat = "level",
    fixed = "camera",
    void = "level",
    packed = "style",
    town = "level",
    near = "camera",
    kept = "style",
    ["así"] = "style",
  } do
    expect.that(listed(result, kind, name), name .. " is not listed")
  end
  expect.that(not result.out:find("helper") and not result.out:find("tool.lua"), result.out)
end)

test("a move beside its style is a module, and a style that holds a move is still a style", function()
  local move =
    "{ name = 'pound', starts_on = 'fire', params = { { 'pound_speed', 9 } }, tick = function() end }"
  local folder = scratch.folder {
    ["work/hero.lua"] = "return { moves = { 'pound' }, tick = function() end }",
    ["work/pound.lua"] = "return " .. move,
    ["work/vault.lua"] = "local move = { name = 'vault' }\n"
      .. "function move.can_start() end\nfunction move.tick() end\nreturn move",
    ["work/inline.lua"] = "return { moves = { " .. move .. " }, tick = function() end }",
  }
  local result = gait_in(folder, "list")
  expect.equal(result.err, "")
  expect.that(listed(result, "style", "hero") and listed(result, "style", "inline"), result.out)
  expect.that(not listed(result, "style", "pound") and not listed(result, "style", "vault"), result.out)

  result = gait_in(folder, "check", ".")
  expect.equal(result.status, 0, result.err)
  expect.contains(result.out, "pound.lua: module ok", "vault.lua: module ok", "inline.lua: style ok")
end)

test("in Gait's own folder, nothing is listed twice", function()
  local result = process.gait { "list" }
  expect.equal(result.err, "")
  expect.equal(select(2, result.out:gsub("style +classic", "")), 1)
end)

test("clashes and broken mods are reported, and hide nothing else", function()
  local folder = scratch.folder {
    ["work/a/styles/classic.lua"] = STYLE,
    ["work/a/styles/twin.lua"] = STYLE,
    ["work/b/styles/twin.lua"] = STYLE,
    ["work/b/styles/torn.lua"] = "return {\n tick = function( }",
    ["work/b/styles/throws.lua"] = "\nerror('no')",
    ["work/b/styles/spins.lua"] = "while true do end",
    ["work/b/styles/empty.lua"] = "",
    ["work/b/styles/sound.lua"] = STYLE,
  }
  local result = gait_in(folder, "list")
  expect.equal(result.status, 0)
  expect.contains(
    result.err,
    "a/styles/classic.lua: the name `classic` is taken by one of Gait's own",
    "b/styles/twin.lua: the name `twin` is taken by a/styles/twin.lua",
    "b/styles/torn.lua:2:",
    "b/styles/throws.lua:2: no",
    "b/styles/spins.lua:1: the script ran too long",
    "b/styles/empty.lua"
  )
  expect.contains(listed(result, "style", "torn"), "(broken)")
  for _, name in ipairs { "classic", "a/styles/classic.lua", "twin", "b/styles/twin.lua", "sound" } do
    expect.that(listed(result, "style", name), name .. " is not listed")
  end
end)

test("a mod's words stay on their line, and cannot steer the terminal", function()
  needs("any_name")
  local folder =
    scratch.folder { ["work/a\nb\27.lua"] = "return { about = 'c\27[2J', tick = function() end }" }
  expect.contains(listed(gait_in(folder, "list"), "style", "a?b\\x1b"), "c\\x1b[2J")
end)

local PLAY = [[
  local game = gait.game { style = ... }
  for _ = 1, 30 do game:tick { move_y = 1 } end
  assert(not game.error, game.error)
  print(game.player.position.z < -1)]]

test("a new mod plays at once, by name or by folder", function()
  local folder = scratch.folder { ["work/.keep"] = "", ["play.lua"] = PLAY }
  expect.equal(gait_in(folder, "new", "my hop").status, 0)
  expect.contains(scratch.read(folder .. "/work/my hop/styles/my hop.lua"), 'name = "my hop"', "jump_height")
  expect.equal(gait_in(folder, "run", "../play.lua", "my hop").out, "true\n")
  expect.equal(gait_in(folder, "run", "../play.lua", "./my hop/").out, "true\n")
end)

test("a new mod's settings for editors name only files inside it", function()
  local folder = scratch.folder { ["work/.keep"] = "" }
  expect.equal(gait_in(folder, "new", "hop").status, 0)
  local settings = scratch.read(folder .. "/work/hop/.luarc.json")
  expect.equal(settings:find("[/\\]"), nil)
  local library = folder .. "/work/hop/" .. settings:match('"workspace.library": %["(.-)"%]')
  expect.contains(scratch.read(library .. "/types/vec3.lua"), "---@class vec3")
  expect.contains(scratch.read(library .. "/lib/motion.lua"), "function motion.move")
  expect.equal(gait_in(folder, "check", "hop").out, "hop/styles/hop.lua: style ok\n")
end)

test("check plays a mod's camera and level with the mod's style", function()
  local style = [[return { actions = { zoom = "z" }, camera = "scope",
    start = function(player) player.state.lens = { fov = 30 } end, tick = function() end }]]
  local camera = [[return { frame = function(view, player, input)
    if input:down("zoom") then view.fov = player.state.lens.FIELD + 0 end end }]]
  local folder = scratch.folder {
    ["work/sniper/styles/another.lua"] = "return { tick = function() end }",
    ["work/sniper/styles/sniper.lua"] = style,
    ["work/sniper/cameras/scope.lua"] = camera:gsub("FIELD", "fov"),
    ["work/sniper/levels/range.lua"] = [[return { build = function() end,
      tick = function(world) gait.watch("fov", world.player.state.lens.fov) end }]],
    ["work/loose/loose.lua"] = style:gsub('camera = "scope",', ""),
    ["work/loose/eye.lua"] = camera:gsub("FIELD", "fov"),
  }
  for _, what in ipairs { "sniper", "sniper/cameras/scope.lua", "loose" } do
    local result = gait_in(folder, "check", what)
    expect.equal(result.err, "")
    expect.equal(result.status, 0)
  end
  scratch.write(folder .. "/work/sniper/cameras/scope.lua", (camera:gsub("FIELD", "fvo")))
  local result = gait_in(folder, "check", "sniper/cameras/scope.lua")
  expect.equal(result.status, 1)
  expect.contains(result.err, "scope.lua:2:", "fvo")
end)

test("--from brings a mod's own modules along", function()
  local folder = scratch.folder {
    ["data/gait/old/styles/old.lua"] = "return { tick = require('moves.walk') }",
    ["data/gait/old/moves/walk.lua"] = [[
      local speed = require "speed"
      return function(player, input, dt) player:simple_move(input:wish() * speed, dt) end]],
    ["data/gait/old/speed/init.lua"] = "require('lib.motion') return 5",
    ["work/.keep"] = "",
    ["play.lua"] = PLAY,
  }
  expect.equal(gait_in(folder, "new", "fresh", "--from", "old").status, 0)
  expect.equal(gait_in(folder, "run", "../play.lua", "fresh").out, "true\n")
  expect.equal(io.open(folder .. "/work/fresh/lib/motion.lua"), nil)
end)

test("new never overwrites, and leaves nothing when it refuses", function()
  local folder = scratch.folder { ["work/mine/styles/mine.lua"] = "precious" }
  local again = gait_in(folder, "new", "mine")
  expect.equal(again.status, 1)
  expect.contains(again.err, "exists already")
  expect.equal(scratch.read(folder .. "/work/mine/styles/mine.lua"), "precious")

  expect.contains(gait_in(folder, "new", "classic").err, "is taken")
  expect.equal(gait_in(folder, "new", 'a"b').status, 2)
  local unknown = gait_in(folder, "new", "other", "--from", "clasic")
  expect.equal(unknown.status, 2)
  expect.contains(unknown.err, "did you mean `classic`?")
  expect.equal(table.concat(scratch.list(folder .. "/work"), " "), "mine")
end)
