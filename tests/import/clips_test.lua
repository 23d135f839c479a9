-- Files of clips, as `gait check` and a style's `model` take them.
local test, expect = ...
local process = require("support.process")
local scratch = require("support.scratch")

local RIG = scratch.read("tests/fuzz/seeds/fbx/rig.fbx")
local CLIPS = RIG:gsub('C: "OO",3,2', "")

local function check_style(model)
  local style = ("return { model = %s, tick = function() end }"):format(model)
  local folder = scratch.folder {
    ["style.lua"] = style,
    ["hero.fbx"] = RIG,
    ["clips/Walk.fbx"] = CLIPS,
    ["clips/Cut.fbx"] = CLIPS:sub(1, 500),
  }
  local result = process.gait { "check", folder .. "/style.lua" }
  return result.out .. result.err
end

test("a file of clips alone is called that", function()
  local path = scratch.file("Y Bot@Walking.fbx", CLIPS)
  local result = process.gait { "check", path }
  expect.contains(result.out, "animation clips ok", "Walking, 1.00 s")
  expect.equal(result.err, "")
  expect.error(function()
    gait.world():load(path)
  end, "holds only animation clips")
end)

test("a style's clips are checked with it", function()
  expect.contains(check_style('{ file = "hero.fbx", clips = { "clips/Walk.fbx" }, yaw = 180 }'), "style ok")
  expect.contains(check_style('{ file = "hero.fbx", clips = { "clips/Run.fbx" } }'), "Run.fbx: no such file")
  expect.contains(check_style('{ file = "hero.fbx", clips = { "clips/Cut.fbx" } }'), "Cut.fbx:", "cut short")
end)

test("a slip in a style's model is named", function()
  expect.contains(check_style('{ "hero.fbx" }'), "style.lua:1:", "must name its file")
  expect.contains(check_style('{ file = "hero.fbx", clip = {} }'), "clip")
  expect.contains(check_style('{ file = "hero.fbx", clips = { run = "a.fbx" } }'), "must be a list")
  expect.contains(check_style('{ file = "hero.fbx", yaw = "back" }'), "yaw")
end)
