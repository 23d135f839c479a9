-- A save that cannot be made says why, and leaves every file as it was.
local test, expect = ...
local scratch = require("support.scratch")
local shell = require("support.shell")

local FILES = {
  ["style.lua"] = 'return { params = gait.params { { "speed", 2, min = 0, max = 9 } }, tick = function() end }',
  ["tune.lua"] = [[
    local game = gait.game { style = "style.lua", level = "flat" }
    game:set("speed", 7)
    game[arg[1] ](game, arg[2])]],
  ["old.gaitrec"] = "old",
  ["old.png"] = "old",
  ["old.svg"] = "old",
}

local PLAY = "play --frames 1 --size 64x64 --quality low --level flat "
local SAVES = {
  [PLAY .. "--record old.gaitrec"] = "old.gaitrec",
  [PLAY .. "--screenshot old.png"] = "old.png",
  ["measure style.lua --svg old.svg"] = "old.svg",
  ["new my_mod"] = "my_mod",
  ["run tune.lua save_params"] = "style.lua",
  ["run tune.lua save_preset fast"] = "style",
}

-- `hindrance` is the start of a shell command that runs the rest.
local function check_saves(hindrance, cause)
  local folder = scratch.folder(FILES)
  local function run(line)
    return shell.run(("cd %s && export LC_ALL=C && %s"):format(shell.quote(folder), line))
  end
  local before = run("ls -A; cat *").out
  for line, file in pairs(SAVES) do
    local program = "env -u DISPLAY -u WAYLAND_DISPLAY " .. shell.quote(shell.program)
    local save = run(("%s %s %s 2>&1"):format(hindrance, program, line))
    expect.contains(save.out, file, cause)
    expect.equal(save.status, 1, "the status of " .. line)
    expect.equal(run("ls -A; cat *").out, before, "the folder after " .. line)
  end
end

test("with no room for a byte more", function()
  check_saves("trap '' XFSZ && ulimit -f 0 &&", "File too large")
end)

test("in a read-only folder", function()
  local is_root = shell.run("id -u").out == "0\n"
  local as_anyone = is_root and "setpriv --bounding-set=-dac_override --inh-caps=-dac_override" or ""
  check_saves("chmod a-w . && " .. as_anyone, "Permission denied")
end)
