local test, expect = ...
local files = require("import.files")
local process = require("support.process")
local scratch = require("support.scratch")

local STYLE = "local style = {}\nfunction style.tick(player, input)\n  %s\nend\nreturn style\n"
local FLOOR = files.obj_box("floor", { -5, -1, -5 }, { 5, 0, 5 })

local function check(contents, ...)
  return process.gait { folder = scratch.folder(contents), "check", ... }
end

test("a model's triangles, bounds, spawn and warnings are printed", function()
  local result = check({ ["a.obj"] = "mtllib gone.mtl\n" .. FLOOR }, "a.obj")
  expect.equal(result.status, 0)
  expect.contains(result.out, "triangles  12", "-5.000, -1.000, -5.000", "5.000, 0.000, 5.000")
  expect.contains(result.out, "spawn      0.000, 0.000, 0.000 (chosen by Gait)", "warnings   1")
  expect.contains(result.err, "a.obj:1: the material file 'gone.mtl' is missing")
end)

test("--scale and --up change how a model is read", function()
  expect.contains(
    check({ ["a.obj"] = FLOOR }, "a.obj", "--scale", "2", "--up=z").out,
    "10.000, 10.000, 2.000"
  )
  for _, wrong in ipairs { "--scale=0", "--up=x" } do
    expect.equal(check({ ["a.obj"] = FLOOR }, "a.obj", wrong).status, 2)
  end
  expect.equal(check({}).status, 2)
end)

test("a fault starts with its own file and line, and the other files are still checked", function()
  local result = check({ ["bad.obj"] = "v 0 0 0\nv 1 2\n", ["a.obj"] = FLOOR }, "bad.obj", "a.obj")
  expect.equal(result.status, 1)
  expect.that(result.err:match("^[^:]*bad%.obj:2: a vertex needs"), result.err)
  expect.contains(result.out, "a.obj: model ok")
end)

test("scripts are run, with their keys pressed", function()
  for name, case in pairs {
    ["syntax.lua"] = { STYLE:format("if then"), ":3:" },
    ["jump.lua"] = { STYLE:format('if input:pressed("jump") then player:mvoe() end'), ":3:" },
    ["loop.lua"] = { STYLE:format("while true do end"), ":3:" },
    ["launch.lua"] = { "return { tick = function() end,\non_launch = function(p) p:mvoe() end }", ":2:" },
    ["empty.lua"] = { "", ":" },
    ["camera.lua"] = { "return {\nframe = function(view) view.fov = {} end }", ":2:" },
    ["level.lua"] = { "return { build = function() end,\ntick = function() error('late') end }", ":2: late" },
    ["notes.txt"] = { "hello", ": is not a Lua script" },
  } do
    local result = check({ [name] = case[1] }, name)
    expect.equal(result.status, 1, name)
    expect.contains(result.err, name .. case[2])
  end
  expect.equal(
    check({ ["good.lua"] = STYLE:format("player:move(input:wish())") }, "good.lua").out,
    "good.lua: style ok\n"
  )
end)

test("a bundled name is checked, and what is not there is named", function()
  expect.contains(check({}, "classic").out, "classic.lua: style ok")
  expect.contains(check({}, "gone.obj").err, "gone.obj: there is no such file")
  expect.contains(check({}, ".").err, "holds no scripts or models")
end)

test("a mod folder is checked all through", function()
  local result = check({
    ["mod/styles/hop.lua"] = STYLE:format('require("lib.help")'),
    ["mod/lib/help.lua"] = "local help = {}\nfunction help.tick() error('never called') end\nreturn help\n",
    ["mod/lib/unused.lua"] = "\nreturn {",
    ["mod/levels/yard.obj"] = FLOOR,
  }, "mod")
  expect.equal(result.status, 1)
  expect.contains(result.out, "hop.lua: style ok", "help.lua: module ok", "yard.obj: model ok")
  expect.contains(result.err, "unused.lua:2:")
end)

test("a file's text cannot steer the terminal", function()
  local result = check({ ["a.obj"] = "mtllib \27[2Jx.mtl\n" .. FLOOR .. "v 1 2 \155\n" }, "a.obj")
  local warned = check({ ["a.obj"] = "mtllib a\27[2Jx.mtl\n" .. FLOOR }, "a.obj")
  expect.contains(result.err, "\\x9")
  expect.contains(warned.err, "\\x1")
  expect.equal((result.err .. warned.err):find("[\27\155]"), nil)
end)

test("a field that looks like a slip is a warning", function()
  local source = "gait.log('hello') return { tick = function() end, on_lanch = function() end }"
  local result = check({ ["a.lua"] = source }, "a.lua")
  expect.equal(result.status, 0)
  expect.equal(
    result.err,
    "a.lua: warning: the style has an unknown field `on_lanch`: did you mean `on_launch`?\n"
  )
end)
