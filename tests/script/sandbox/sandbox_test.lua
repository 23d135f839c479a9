local test, expect = ...
local process = require("support.process")
local sandboxed = require("script.sandboxed")
local scratch = require("support.scratch")

local function error_of(code, files)
  local game, path = sandboxed.tick(code, files)
  return game.error, path
end

local function load_error(source)
  local path = scratch.file("mine.lua", source)
  local ok, message = pcall(gait.game, { style = path })
  expect.equal(ok, false)
  return message, path
end

test("there are no files, processes, bytecode or debug library", function()
  for _, name in ipairs { "io", "os", "debug", "package", "loadfile", "dofile", "collectgarbage" } do
    local message, path = error_of("local _ = " .. name)
    expect.contains(message, ("%s:1: `%s` is not available"):format(path, name))
  end
  expect.equal(sandboxed.result("return string.dump == nil and ('').dump == nil"), true)
  expect.contains(error_of("require('io')"), "module `io` not found")
  expect.contains(load_error(string.dump(load("return {}"))), "mine.lua:1: this is compiled bytecode")
end)

test("a mistyped global is an error, with a suggestion", function()
  expect.contains(error_of("\nlocal _ = maht.pi"), "mine.lua:2: unknown global `maht`: did you mean `math`?")
  expect.contains(error_of("local speed = 1 speeed = 2"), "unknown global `speeed`: did you mean `speed`?")
  expect.contains(error_of("jumps = 2"), "declare it with `local`")
end)

test("a global that a file sets as it loads is the script's to use", function()
  local code = "require('setup') target = target or count + 1 return target"
  expect.equal(sandboxed.result(code, { ["setup.lua"] = "count, target = 1, nil" }), 2)
end)

test("a script cannot change what another sees", function()
  local folder = scratch.folder {
    ["style.lua"] = [[
      mine, math.floor, vec3.up, gait.watch, string.upper, require("lib.motion").jump = 1
      for _, shared in ipairs { "", vec3.zero, quat.identity, vec3, _G } do
        assert(type(getmetatable(shared)) ~= "table")
      end
      return { tick = function(player) assert(type(getmetatable(player)) ~= "table") end }]],
    ["level.lua"] = [[
      return { build = function() end, tick = function()
        assert(math.floor and vec3.up and gait.watch and ("a"):upper() and require("lib.motion").jump)
        assert(rawget(_G, "mine") == nil)
      end }]],
  }
  local game = gait.game { style = folder .. "/style.lua", level = folder .. "/level.lua" }
  game:tick {}
  expect.equal(game.error, nil)
end)

test("require reaches the script's folder and Gait's, once each", function()
  local files = { ["a.lua"] = "return {}", ["deep/b.lua"] = "return ..." }
  local code = "return require('a') == require('a') and require('lib.motion') and require('deep.b')"
  expect.equal(sandboxed.result(code, files), "deep.b")
  expect.contains(error_of("require('a.lua')", files), 'leave out the ".lua"')
  expect.contains(error_of("require('c')", { ["c.lua"] = "\nrequire('c')" }), "c.lua:2:", "in a circle")
end)

test("require and models reach nothing else", function()
  local folder = scratch.folder {
    ["secret.lua"] = "return 1",
    ["secret.obj"] = "v 0 0 0\nv 1 0 0\nv 0 0 1\nf 1 2 3\n",
    ["mod/keep"] = "",
  }
  scratch.link("../secret.lua", folder .. "/mod/link.lua")
  scratch.link("..", folder .. "/mod/up")
  for _, code in ipairs {
    "require('../secret')",
    ("require(%q)"):format(folder .. "/secret"),
    "require('link')",
    "require('up.secret')",
    "world:load('../secret.obj')",
    "world:load('up/secret.obj')",
    ("world:load(%q)"):format(folder .. "/secret.obj"),
  } do
    local level =
      scratch.write(folder .. "/mod/level.lua", ("return { build = function(world) %s end }"):format(code))
    expect.error(function()
      gait.game { level = level }
    end, "level.lua:1:", "outside the script's folder")
  end
end)

test("an error inside one of Gait's modules points at the caller", function()
  local message, path = error_of("\nrequire('lib.motion').jump_speed(nil, 1)")
  expect.contains(message, path .. ":2: attempt to", "(in scripts/lib/motion.lua:")
end)

test("no finalizer shows the collector", function()
  expect.contains(error_of("setmetatable({}, { __gc = print })"), "mine.lua:1:", "cannot use __gc")
end)

test("what a script prints or raises cannot steer the terminal", function()
  local folder = scratch.folder {
    ["mine.lua"] = "return { tick = function() print('a\\27[2J', 1) error('b\\r\\27]0;c') end }",
    ["tool.lua"] = "local game = gait.game { style = 'mine.lua' } game:tick {} print(game.error)",
  }
  local result = process.gait { "run", "tool.lua", folder = folder }
  expect.contains(result.err, "a\\x1b[2J\t1")
  expect.contains(result.out, "mine.lua:1: b\\x0d\\x1b]0;c")
end)
