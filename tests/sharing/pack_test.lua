-- `gait pack` takes a mod's own files and no others, and what it makes starts in that mod.
local test, expect = ...
local files = require("import.files")
local needs = require("support.needs")
local process = require("support.process")
local scratch = require("support.scratch")

local STYLE = [[
local pace = require("moves.pace")
local params = gait.params { { "speed", 2.5 } }
return { params = params, tick = function(player) player:teleport(vec3(params.speed, 7, pace)) end }
]]
local LEVEL = [[
return { build = function(world) world:load("models/yard.obj") end, sound = "sounds/hop.ogg" }
]]
local YARD = "mtllib yard.mtl\nusemtl grass\n" .. files.obj_box("yard", { -9, -1, -9 }, { 9, 0, 9 })
local LONG_NAME = "sounds/" .. ("très long "):rep(12) .. ".ogg"

local MOD = {
  ["styles/leap.lua"] = STYLE,
  ["styles/leap.presets"] = "gait presets 1\n[quick]\nspeed = 9\n",
  ["moves/pace.lua"] = "return 3",
  ["levels/yard.lua"] = LEVEL,
  ["models/yard.obj"] = YARD,
  ["models/yard.mtl"] = "newmtl grass\nmap_Kd art/grass.png\n",
  ["models/art/grass.png"] = scratch.read("docs/images/figure.png"),
  ["sounds/hop.ogg"] = scratch.read("tests/import/tone.ogg"),
  [LONG_NAME] = "",
}
local PRIVATE = {
  ["leap/notes.txt"] = "private",
  ["leap/run.gaitrec"] = "private",
  ["leap/models/yard.blend"] = "private",
  ["leap/models/art/holiday.png"] = "private",
  ["leap/.git/hooks/old.lua"] = "private",
  ["leap/tests/gap.lua"] = "private",
  ["diary.lua"] = "private",
  ["voice.wav"] = "private",
  ["player.html"] = "<p>before</p>@GAIT_MOD@<p>after</p>",
}

local function users_folder()
  local folder = scratch.folder(PRIVATE)
  scratch.write_tree(folder .. "/leap", MOD)
  return folder
end

local function gait(folder, ...)
  return process.gait { folder = folder, ... }
end

local function succeed(result)
  expect.equal(result.status, 0, "the status, after " .. result.err)
  return result
end

local function pack_page(folder, mod, ...)
  return gait(folder, "pack", mod, "--for", "web", "--runtime", "player.html", "-o", "out.html", ...)
end

local function listed(result)
  local names = {}
  for name in succeed(result).out:gmatch("\n  ([^\r\n]+)") do
    table.insert(names, name)
  end
  table.sort(names)
  return table.concat(names, " ")
end

local function unpack(archive)
  needs("archivers")
  local folder = scratch.folder()
  local command = archive:find("zip$") and { "unzip", "-q", archive } or { "tar", "xzf", archive }
  command.folder, command.env = folder, { LC_ALL = "C.UTF-8" }
  succeed(process.run(command))
  return folder
end

local function zip_in(page)
  needs("archivers")
  local encoded = scratch.read(page):match("^<p>before</p>([%w+/=]+)<p>after</p>$")
  return scratch.file("mod.zip", succeed(process.run { "base64", "-d", scratch.file("text", encoded) }).out)
end

local function expect_tree(got, wanted)
  for name, contents in pairs(wanted) do
    expect.that(got[name] == contents, name .. " is missing or differs")
  end
  for name in pairs(got) do
    expect.that(wanted[name] or name == "start.txt", name .. " should not be there")
  end
end

-- Where the player is after a moment of play.
local function play(words)
  local trace = scratch.folder() .. "/trace.csv"
  for _, word in ipairs { "--frames", "2", "--size", "64x64", "--quality", "low", "--trace", trace } do
    table.insert(words, word)
  end
  succeed(process.gait(words))
  local x, y, z = scratch.read(trace):match("\n%d+,([^,]+),([^,]+),([^,]+),[^\n]*\n$")
  return ("%g %g %g"):format(x, y, z)
end

-- A package with Gait's real data, and a stand-in for its program.
local function package_for(system)
  needs("archivers")
  local folder = scratch.folder()
  local data = system == "linux" and "share/gait/" or "data/"
  for _, name in ipairs { "scripts", "shaders", "levels" } do
    scratch.write_tree(folder .. "/gait/" .. data .. name, scratch.read_tree(name))
  end
  local program = system == "linux" and "bin/gait" or "gait.exe"
  scratch.write_tree(folder .. "/gait", { [program] = "#!/bin/sh\necho ran\n", [data .. "mod/old.lua"] = "" })
  succeed(
    process.run { "tar", "czf", "gait.tar.gz", "--format=ustar", "--mode=a+x", "gait", folder = folder }
  )
  return folder .. "/gait.tar.gz", data, program
end

test("a page holds the mod's files and nothing else of the user's", function()
  local folder = users_folder()
  local said = listed(pack_page(folder, "leap"))
  for name in pairs(MOD) do
    expect.contains(said, name)
  end
  local packed = unpack(zip_in(folder .. "/out.html")) .. "/leap"
  expect_tree(scratch.read_tree(packed), MOD)
  expect.equal(
    scratch.read(packed .. "/start.txt"),
    "gait start 1\nstyles/leap.lua\n--level\nlevels/yard.lua\n"
  )
  expect.equal(play { "play", packed }, "2.5 7 3")
end)

test("an archive of either kind starts in the mod, and can be packed again with another", function()
  local folder = users_folder()
  for system, out in pairs { linux = "leap.tar.gz", windows = "leap.zip" } do
    local runtime, data, program = package_for(system)
    succeed(gait(folder, "pack", "leap", "--for", system, "--runtime", runtime, "-o", out))
    local top = unpack(folder .. "/" .. out) .. "/leap/"
    expect_tree(scratch.read_tree(top .. data .. "mod"), MOD)
    expect.equal(process.run({ top .. program }).out, "ran\n")
    expect.equal(play { env = { GAIT_DATA = top .. data } }, "2.5 7 3")
    expect.contains(succeed(process.gait { "list", env = { GAIT_DATA = top .. data } }).out, "leap", "yard")
  end
  succeed(gait(folder, "pack", "arcade", "--for", "windows", "--runtime", "leap.zip", "-o", "next.zip"))
  local mod = scratch.read_tree(unpack(folder .. "/next.zip") .. "/arcade/data/mod")
  expect_tree(mod, {})
  expect.contains(mod["start.txt"], "\narcade\n")
end)

test("names that differ only by case go to Windows once if they are copies, and else are refused", function()
  local runtime = package_for("windows")
  for lower, upper in pairs {
    ["moves/hop.lua"] = "Moves/Hop.lua",
    ["été.lua"] = "ÉTÉ.lua",
    ["łąka.lua"] = "ŁĄKA.lua",
    ["ёж.lua"] = "ЁЖ.lua",
  } do
    local folder = users_folder()
    local function pack(system, upper_text)
      scratch.write_tree(folder .. "/leap", { [lower] = "return 1", [upper] = upper_text })
      local package = system == "windows" and runtime or "player.html"
      return gait(folder, "pack", "leap", "--for", system, "--runtime", package, "-o", system .. ".out")
    end
    local refused = pack("windows", "return 2")
    expect.equal(refused.status, 1)
    expect.contains(refused.err, lower, upper, "differ only by case")
    succeed(pack("web", "return 2"))

    succeed(pack("windows", "return 1"))
    local zip = scratch.read(folder .. "/windows.out")
    local has_lower, has_upper = zip:find("/mod/" .. lower, 1, true), zip:find("/mod/" .. upper, 1, true)
    expect.that((has_lower == nil) ~= (has_upper == nil), "just one spelling is packed")
  end
end)

test("a loose file brings what it names, and not its neighbours", function()
  local folder = users_folder()
  scratch.write(folder .. "/leap/alone.lua", STYLE:gsub("return {", 'return { level = "yard",'))
  expect.equal(
    listed(pack_page(folder, "leap/alone.lua")),
    "alone.lua levels/yard.lua models/art/grass.png models/yard.mtl models/yard.obj moves/pace.lua sounds/hop.ogg"
  )
  expect.equal(
    listed(pack_page(folder, "leap/models/yard.obj", "--style", "arcade")),
    "art/grass.png yard.mtl yard.obj"
  )
end)

test("a link or a model that leads out of the mod brings nothing from there", function()
  local folder = users_folder()
  scratch.link(folder .. "/voice.wav", folder .. "/leap/sounds/voice.wav")
  scratch.link(folder, folder .. "/leap/home")
  scratch.link(".", folder .. "/leap/models/again")
  scratch.write(folder .. "/photo.png", MOD["models/art/grass.png"])
  scratch.write(folder .. "/leap/models/yard.mtl", "newmtl grass\nmap_Kd ../../photo.png\n")
  local result = pack_page(folder, "leap")
  expect.that(not listed(result):find("voice") and not listed(result):find("png"), result.out)
  expect.contains(result.err, "voice.wav: is outside the mod", "photo.png: is outside the mod")
end)

test("what cannot be packed is said, and nothing is written", function()
  local folder = users_folder()
  scratch.write(folder .. "/out.html", "earlier")
  local function refused(status, result, ...)
    expect.equal(result.status, status, "the status, after " .. result.err)
    expect.contains(result.err, ...)
    expect.equal(scratch.read(folder .. "/out.html"), "earlier")
  end
  refused(2, gait(folder, "pack", "leap", "-o", "out.html"), "--for web")
  refused(2, gait(folder, "pack", "leap", "--for", "web"), "-o")
  refused(2, pack_page(folder, "lepa"), "did you mean `leap`")
  refused(1, pack_page(folder, "leap/sounds"), "holds no style, camera or level")
  refused(1, pack_page(folder, "leap", "--runtime", "diary.lua"), "not Gait's player.html")
  refused(1, pack_page(folder, "leap", "-o", "leap/notes.txt"), "left alone")
  scratch.write(folder .. "/far.obj", YARD)
  refused(1, pack_page(folder, "leap", "--level", "far.obj"), "far.obj: is outside the mod")
  for _, runtime in ipairs { "cut.zip", "cut.tar.gz" } do
    scratch.write(folder .. "/" .. runtime, "PK\3\4")
    refused(
      1,
      gait(folder, "pack", "leap", "--for", "linux", "--runtime", runtime, "-o", "out.html"),
      runtime
    )
  end

  local bare = scratch.write_tree(scratch.folder(), {})
  scratch.write_tree(bare .. "/scripts", scratch.read_tree("scripts"))
  for target, advice in pairs { web = "./dev package web", windows = "-windows.zip", linux = "-linux.tar.gz" } do
    local words =
      { "pack", "leap", "--for", target, "-o", "out.html", folder = folder, env = { GAIT_DATA = bare } }
    refused(1, process.gait(words), advice)
  end
  scratch.write(folder .. "/leap/moves/pace.lua", "\nreturn )")
  refused(1, pack_page(folder, "leap"), "pace.lua:2:")
end)

test("start.txt says what a folder plays, and the command line comes first", function()
  local folder = users_folder()
  local start = folder .. "/leap/start.txt"
  scratch.write(
    start,
    "\u{FEFF}gait start 1\r\nstyles/leap.lua\r\n\r\n--level\r\nflat\r\n--set\r\nspeed=4\r\n"
  )
  expect.equal(play { "leap", folder = folder }, "4 7 3")
  expect.equal(play { "leap", "--set", "speed=5", folder = folder }, "5 7 3")
  scratch.write(start, "How to start: run it")
  expect.equal(play { "leap", folder = folder }, "2.5 7 3")

  for text, message in pairs {
    ["2\n"] = ":1: this Gait reads `gait start 1`",
    ["1\n--trace\nnotes.txt"] = ":2: it takes --camera",
    ["1\n../diary.lua"] = ":2: `../diary.lua` is outside",
    ["1\n--level\n.."] = ":3: this must be a name",
    ["1\n--model\n.."] = ":3: `..` is outside",
    ["1\nclassic\n--level"] = ":3: it must end with a value",
    ["1\n--scale\nbig"] = ":3: --scale takes a number",
  } do
    scratch.write(start, "gait start " .. text)
    local result = gait(folder, "leap", "--frames", "1")
    expect.equal(result.status, 1, text)
    expect.contains(result.err, "start.txt" .. message)
  end
end)

test("a plain name in start.txt is Gait's script of that name, and only then the mod's", function()
  local mod = users_folder() .. "/leap"
  scratch.write_tree(mod, {
    ["start.txt"] = "gait start 1\nleap:quick\n--level\nflat\n",
    ["levels/flat.lua"] = "error('this is not the bundled level')",
  })
  expect.equal(play { mod }, "9 7 3")
end)

test("start.txt may name a character's folder, which is packed with it", function()
  local folder = users_folder()
  scratch.write_tree(folder .. "/leap", {
    ["start.txt"] = "gait start 1\nstyles/leap.lua\n--model\nhero\n",
    ["hero/hero.obj"] = files.obj_box("hero", { 0, 0, 0 }, { 1, 2, 1 }),
  })
  succeed(pack_page(folder, "leap"))
  local packed = unpack(zip_in(folder .. "/out.html")) .. "/leap"
  expect.contains(scratch.read(packed .. "/start.txt"), "\n--model\nhero\n")
  expect.equal(play { packed }, "2.5 7 3")
  scratch.remove(packed .. "/hero/hero.obj")
  expect.contains(gait(folder, packed, "--frames", "1").err, "hero: holds no model")
end)
