-- INSTALLED_GAIT run tests/released/freeze/freeze.lua CHECKOUT
-- Writes tests/released/VERSION from a release's installed program and its source.
-- See docs/contributor/testing.md.
package.path = "tests/?.lua;" .. package.path
local c_names = require("released.freeze.c_names")
local course = require("released.course")
local examples = require("docs.examples")
local installed = require("support.installed")
local names = require("released.names")
local process = require("support.process")
local scratch = require("support.scratch")

local checkout = assert(arg[1], "name the release's checkout")
process.program = arg[-1]
local prefix = assert(process.program:match("^(.*)/bin/gait$"), "run this with PREFIX/bin/gait")

local function run_gait(words)
  local result = process.gait(words)
  assert(result.status == 0, result.err)
  return result.out
end

local release = "tests/released/" .. run_gait({ "--version" }):match("%d+%.%d+%.%d+")

local function keep(path, contents)
  scratch.write_tree(release, { [path] = contents })
  return release .. "/" .. path
end

local function keep_manual()
  local commands = {}
  for _, page in ipairs(examples.pages(checkout)) do
    local text, name = scratch.read(checkout .. "/" .. page), page:match("[^/]+$")
    local blocks = {}
    for block in text:gmatch("```lua *%a*\n.-\n *```") do
      table.insert(blocks, block .. "\n")
    end
    if #blocks > 0 then keep("manual/" .. name, table.concat(blocks, "\n")) end

    for block in text:gmatch("```%a+(\n.-\n) *```") do
      for line in block:gmatch("\n%$? ?(gait%f[%s][^\n#]*)") do
        if not line:find("^gait presets") then table.insert(commands, line:match("^(.-)%s*$")) end
      end
    end
    for line in text:gmatch("`(gait [^`%s]+ [^`]*)`") do
      table.insert(commands, line)
    end
  end
  keep("manual/commands.txt", table.concat(commands, "\n") .. "\n")
end

local function keep_c_programs()
  scratch.write_tree(release .. "/c", scratch.read_tree(checkout .. "/examples"))
  keep("c/names/names.c", c_names(checkout .. "/runtime/include/gait"))
  for _, name in ipairs(scratch.list(release .. "/c")) do
    local folder = release .. "/c/" .. name
    local source = folder .. "/" .. scratch.list(folder, ".*%.c$")[1]
    local package = scratch.read(source):find("<gait/host.h>") and "gait-host" or "gait"
    scratch.write(folder .. "/output.txt", installed.run { installed.build_with_pkg_config(prefix, package, { "cc" }, source) })
  end
end

-- Tunes every parameter of the script, and saves that as a preset beside it.
local function keep_presets(role, path)
  local game <close> = gait.game { [role] = path, level = "flat" }
  for _, param in ipairs(game:describe_params(role)) do
    local value = param.kind == "number" and (param.value + (param.max or 1)) / 2
      or param.kind == "choice" and param.choices[#param.choices]
      or param.kind == "text" and 'é "#1"'
      or param.kind == "boolean" and not param.value
    game:set((role == "camera" and "camera." or "") .. param.name, value)
  end
  game:save_preset("All changed", role)
  scratch.write(path:gsub("lua$", "presets.txt"), course.presets(role, path))
end

local function keep_scripts()
  local work = scratch.folder()
  for _, name in ipairs(scratch.list(checkout .. "/scripts/styles", "(.*)%.lua$")) do
    local copy = "my_" .. name
    run_gait { "new", copy, "--from", name, folder = work }
    local path = keep(("mod/styles/%s.lua"):format(copy), scratch.read(("%s/%s/styles/%s.lua"):format(work, copy, copy)))
    scratch.write(path:gsub("lua$", "path.txt"), course.style(path))
  end
  for _, name in ipairs(scratch.list(checkout .. "/scripts/cameras", ".*%.lua$")) do
    local path = keep("mod/cameras/my_" .. name, scratch.read(checkout .. "/scripts/cameras/" .. name))
    scratch.write(path:gsub("lua$", "path.txt"), course.camera(path, release .. "/mod/styles/my_explorer.lua"))
  end
  keep("mod/styles/my_classic.presets", scratch.read(checkout .. "/docs/modder/scripting.md"):match("\n(gait presets .-\n)```"))
  keep_presets("style", release .. "/mod/styles/my_classic.lua")
  keep_presets("camera", release .. "/mod/cameras/my_orbit.lua")
end

local function keep_names()
  for _, group in ipairs(names.GROUPS) do
    local lines = {}
    for name in pairs(names.collect(group, checkout)) do
      table.insert(lines, name .. "\n")
    end
    table.sort(lines)
    keep("names/" .. group .. ".txt", table.concat(lines))
  end
end

local function keep_recordings()
  local work = scratch.folder { ["floor.obj"] = "v -9 -9 1\nv 9 -9 1\nv 9 9 1.5\nv -9 9 1.5\nf 1 2 3 4\n" }
  run_gait { "run", process.root .. "/tests/released/freeze/record.lua", folder = work }
  local words = { folder = work }
  for word in ("play classic --level floor.obj --up z --scale 3 --layer ground --set walk_speed=4 --tour"):gmatch("%S+") do
    table.insert(words, word)
  end
  table.move({ "--size", "64x64", "--record", "played.gaitrec" }, 1, 4, #words + 1, words)
  run_gait(words)

  for name, contents in pairs(scratch.read_tree(work)) do
    if not name:find("%.lua$") then keep("recordings/" .. name, contents) end
  end
  for _, name in ipairs(scratch.list(release .. "/recordings", "(.*)%.gaitrec$")) do
    keep("recordings/" .. name .. ".txt", course.replay(("%s/recordings/%s.gaitrec"):format(release, name)))
  end
end

keep_manual()
keep_c_programs()
keep_scripts()
keep_names()
keep_recordings()
scratch.remove_all()
