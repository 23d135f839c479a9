-- The examples and command lines of each release's manual still run.
local test, expect = ...
local examples = require("docs.examples")
local process = require("support.process")
local releases = require("released.releases")
local scratch = require("support.scratch")

-- What a reader would put for the manual's placeholders.
local FILLED = { NAME = "mine", STYLE = "arcade", LEVEL = "flat", N = "2", ["FILE.lua"] = "script.lua" }

-- The files that the command lines take for granted.
local function readers_folder(release, line)
  local style = scratch.read(release.folder .. "/mod/styles/my_classic.lua")
  local files = { ["script.lua"] = "", ["leap/styles/leap.lua"] = not line:find("new leap") and style or nil }
  if line == "gait play NAME" then files["mine.lua"] = style end
  for name, ending in line:gmatch(" ([%l_]+%.(%l+))%f[ \0]") do
    files[name] = ending == "lua" and style or examples.STAND_INS[ending]
  end
  if not line:find("--record", 1, true) then
    files["run.gaitrec"] = scratch.read(release.folder .. "/recordings/tuning.gaitrec")
  end
  local folder = scratch.folder(files)
  -- These run a tool in a checkout, and rewrite its files, so they get a copy.
  if line:find(" scripts/") then
    for _, name in ipairs { "docs", "scripts", "tools" } do
      scratch.write_tree(folder .. "/" .. name, scratch.read_tree(name))
    end
  end
  return folder
end

local DRAWS_NOTHING = { run = true, list = true, check = true, measure = true, new = true }

local function words_of(line)
  local words = {}
  for word in line:sub(#"gait" + 1):gmatch("%S+") do
    table.insert(words, FILLED[word] or word)
  end
  if not DRAWS_NOTHING[words[1]] and not line:find("--verify", 1, true) then
    for option, value in pairs { ["--frames"] = "2", ["--size"] = "64x64", ["--quality"] = "low" } do
      if not line:find(option, 1, true) then table.move({ option, value }, 1, 2, #words + 1, words) end
    end
  end
  return words
end

for _, release in ipairs(releases) do
  local manual = release.folder .. "/manual/"
  for _, page in ipairs(scratch.list(manual, ".*%.md$")) do
    examples.test_page(test, manual .. page)
  end

  for line in scratch.read(manual .. "commands.txt"):gmatch("[^\n]+") do
    test(release.version .. ": " .. line, function()
      local words = words_of(line)
      words.folder, words.env = readers_folder(release, line), { LP_NUM_THREADS = "0" }
      local result = process.gait(words)
      expect.equal(result.status, 0, "the status, after " .. result.err)
      for name in line:gmatch("%S+%.%l+") do
        expect.that(
          #scratch.read(words.folder .. "/" .. (FILLED[name] or name)) > 0 or FILLED[name],
          name .. " is empty"
        )
      end
    end)
  end
end
