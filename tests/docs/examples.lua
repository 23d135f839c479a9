-- Runs the Lua examples of a page of the manual. The word after ```lua says what a block is:
--   (none)                 a script for `gait run`, with a fresh `world`
--   style, camera, level   a whole file; a first line of "-- NAME.lua" names it for the page's later blocks
--   module                 a file to require, named likewise
--   tick, build            the body of a style's tick, or of a level's build
--   member                 statements at the top of a style
local expect = require("support.expect")
local play = require("support.play")
local process = require("support.process")
local scratch = require("support.scratch")

local examples = {}

local FRAMES = {
  tick = {
    "style",
    "local motion = require('lib.motion') return { start = motion.start, tick = function(player, input, dt) "
      .. "local world, state = player.world, player.state %s\nend }",
  },
  member = { "style", "local style = { tick = function() end } %s\nreturn style" },
  build = { "level", "return { build = function(world) %s\nend }" },
}

-- A model for each ending that an example may name.
examples.STAND_INS = {
  obj = "v -9 0 -9\nv -9 0 9\nv 9 0 9\nv 9 0 -9\nf 1 2 3 4\n",
  glb = scratch.read("scripts/models/figure.glb"),
  map = [[{ "classname" "worldspawn" {
( -64 0 0 ) ( -64 1 0 ) ( -64 0 1 ) a 0 0 0 1 1
( 64 0 0 ) ( 64 0 1 ) ( 64 1 0 ) a 0 0 0 1 1
( 0 -64 0 ) ( 0 -64 1 ) ( 1 -64 0 ) a 0 0 0 1 1
( 0 64 0 ) ( 1 64 0 ) ( 0 64 1 ) a 0 0 0 1 1
( 0 0 -16 ) ( 1 0 -16 ) ( 0 1 -16 ) a 0 0 0 1 1
( 0 0 0 ) ( 0 1 0 ) ( 1 0 0 ) a 0 0 0 1 1
} }]],
}

local function play_file(role, path)
  local run = play.start { [role] = path }
  run:hold(1, function(tick)
    run:frame { look_x = 3 }
    return { move_y = 1, jump = tick % 20 == 5, dash = tick == 30, fire = tick > 40 }
  end)
end

local function run_example(kind, code, files)
  for name, ending in code:gmatch('"([%w_/]+%.(%a+))"') do
    files[name] = examples.STAND_INS[ending] or files[name]
  end
  local frame = FRAMES[kind] or { kind, kind == "" and "local world = gait.world() %s" or "%s" }
  local name = code:match("^%-%- ([%w_/]+%.lua)") or "example.lua"
  files[name] = frame[2]:format(code)
  local folder = scratch.folder(files)

  if kind == "" then
    local result = process.gait { "run", name, folder = folder }
    expect.equal(result.status, 0, result.err)
  elseif kind == "module" then
    assert(loadfile(folder .. "/" .. name))
  else
    expect.that(frame[1] == "style" or frame[1] == "camera" or frame[1] == "level", "unknown kind " .. kind)
    play_file(frame[1], folder .. "/" .. name)
  end
end

-- The paths, within a checkout, of the README and every page of the manual.
function examples.pages(checkout)
  local pages = { "README.md" }
  for name in pairs(scratch.read_tree(checkout .. "/docs")) do
    if name:find("%.md$") then table.insert(pages, "docs/" .. name) end
  end
  table.sort(pages)
  return pages
end

-- Makes a test of each example in a page.
function examples.test_page(test, page)
  local text, files = scratch.read(page), {}
  for at, kind, code in text:gmatch("()```lua *(%a*)\n(.-)\n *```") do
    local _, line = text:sub(1, at):gsub("\n", "")
    test(("%s:%d"):format(page, line + 1), function()
      run_example(kind, code, files)
    end)
  end
end

return examples
