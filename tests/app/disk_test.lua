-- A save that cannot be made says why, and leaves every file as it was.
local test, expect = ...
local process = require("support.process")
local scratch = require("support.scratch")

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

local function contents_of(folder)
  local lines = {}
  for _, name in ipairs(scratch.list(folder)) do
    table.insert(lines, name .. ": " .. (FILES[name] and scratch.read(folder .. "/" .. name) or "new"))
  end
  return table.concat(lines, "\n")
end

local function check_saves(folder, limits, cause)
  local before = contents_of(folder)
  for line, file in pairs(SAVES) do
    local words = { folder = folder, env = { LC_ALL = "C" } }
    words.file_bytes, words.unprivileged = limits.file_bytes, limits.unprivileged
    for word in line:gmatch("%S+") do
      table.insert(words, word)
    end
    local save = process.gait(words)
    expect.contains(save.out .. save.err, file, cause)
    expect.equal(save.status, 1, "the status of " .. line)
    expect.equal(contents_of(folder), before, "the folder after " .. line)
  end
end

test("with no room for a byte more", function()
  check_saves(scratch.folder(FILES), { file_bytes = 0 }, "File too large")
end)

test("in a read-only folder", function()
  local folder = scratch.folder(FILES)
  scratch.make_read_only(folder)
  check_saves(folder, { unprivileged = true }, "Permission denied")
end)
