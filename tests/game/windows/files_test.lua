-- Files as Windows has them: held by editors, and spelt with drives, backslashes and any case.
local test, expect = ...
local helpers = require("game.helpers")
local process = require("support.process")
local scratch = require("support.scratch")
local uv = require("luv")

local FASTER = helpers.WALKER:gsub('"speed", 2', '"speed", 5')
local FLOOR = "v -9 %d -9\nv -9 %d 9\nv 9 %d 9\nv 9 %d -9\nf 1 2 3 4\n"

local function native(path)
  return (path:gsub("/", "\\"))
end

local function floor_at(height)
  return (FLOOR:gsub("%%d", height))
end

-- Empties a file, and keeps every other program out of it.
local function hold(path)
  local EXCLUSIVE = 0x10000000 -- libuv's UV_FS_O_EXLOCK
  return assert(uv.fs_open(path, uv.constants.O_RDWR | uv.constants.O_TRUNC | EXCLUSIVE, 0))
end

-- Polls until something is reported, or for at most so many seconds.
local function poll(game, seconds)
  for _ = 1, (seconds or 120) / 0.02 do
    local result = game:poll()
    if result ~= "nothing" then return result end
    uv.sleep(20)
  end
end

local function speed(game)
  assert(game:tick { move_y = 1 })
  return helpers.speed(game)
end

test("a script that an editor holds and writes slowly is taken once it lets go, with no error", function()
  local game, folder = helpers.game { ["style.lua"] = helpers.WALKER }
  local file = hold(folder .. "style.lua")
  uv.fs_write(file, FASTER:sub(1, 100))
  expect.equal(poll(game, 0.4), nil)
  uv.fs_write(file, FASTER:sub(101))
  expect.equal(poll(game, 0.4), nil)
  expect.near(speed(game), 2, 1e-9)
  uv.fs_close(file)
  expect.that(poll(game), "it should reload")
  expect.near(speed(game), 5, 1e-9)
end)

test("a model that was held when the game looked is taken afterwards", function()
  local path = scratch.file("floor.obj", floor_at(0))
  local game = gait.game { level = path }
  local file = hold(path)
  uv.fs_write(file, floor_at(-3))
  expect.equal(game:reload(), false)
  expect.contains(game.error, "floor.obj: cannot be read: another program is using it")
  uv.fs_close(file)
  expect.that(poll(game), "it should reload")
  expect.near(game.world:raycast(vec3(5, 9, 4), vec3(0, -1, 0), 99).point.y, -3, 1e-6)
end)

test("a script reloads when an editor keeps it open, or swaps another in", function()
  local game, folder = helpers.game { ["style.lua"] = helpers.WALKER }
  local path = folder .. "style.lua"
  do
    local kept <close> = assert(io.open(path, "wb"))
    kept:write(FASTER):flush()
    expect.that(poll(game), "it should reload while open")
    expect.near(speed(game), 5, 1e-9)
  end
  scratch.write(path .. ".new", helpers.WALKER)
  assert(os.rename(path, path .. ".bak"))
  game:poll()
  assert(os.rename(path .. ".new", path))
  expect.that(poll(game), "it should reload when replaced")
  expect.near(speed(game), 2, 1e-9)
end)

local MOD = {
  ["My Mod/styles/hop.lua"] = helpers.style("state.word = require('lib.word')"),
  ["My Mod/lib/word.lua"] = "return 'found'",
  ["My Mod/floor.obj"] = floor_at(0),
  ["secret.obj"] = floor_at(0),
  ["secret.lua"] = "return 'secret'",
}

test("any spelling of a mod's path finds its modules, and none reaches a recording", function()
  local folder = scratch.folder(MOD)
  local path = folder .. "/My Mod/styles/hop.lua"
  local unlimited, mod = "\\\\?\\" .. native(path), native(folder) .. "\\My Mod\\"
  for _, spelt in ipairs { native(path), path:upper(), path:lower(), unlimited, mod } do
    local game = gait.game { style = spelt, level = "flat" }
    assert(game:tick())
    expect.equal(game.player.state.word, "found", spelt)
    game:save(native(folder) .. "\\run.gaitrec")
    local words = { "replay", ".\\RUN.gaitrec", "--verify", folder = folder }
    expect.equal(process.gait(words).status, 0)
    expect.that(not scratch.read(folder .. "/run.gaitrec"):lower():find("gait t"), "it names the folder")
  end
end)

test("a mod reads nothing outside its folder, however it spells the way", function()
  local folder = scratch.folder(MOD)
  local function try(code)
    local level = scratch.write(folder .. "/My Mod/level.lua", helpers.level(code))
    return pcall(gait.game, { level = level })
  end
  assert(try([[world:load("lib\\..\\FLOOR.OBJ")]]))
  local full, drive = native(folder) .. "\\secret.obj", folder:sub(1, 2)
  for _, name in ipairs {
    "..\\secret.obj",
    "lib\\..\\..\\secret.obj",
    full,
    full:sub(3),
    "\\\\?\\" .. full,
    "\\\\.\\" .. full,
    drive .. "..\\secret.obj",
  } do
    local ok, why = try(("world:load(%q)"):format(name))
    expect.equal(ok, false, name)
    expect.contains(why, "is outside the script's folder")
  end
  for _, name in ipairs { "CON.obj", "nul", "lib\\aux.obj", "floor.obj:hidden.obj" } do
    expect.equal(try(("world:load(%q)"):format(name)), false, name)
  end
  for _, name in ipairs { "..\\secret", native(folder) .. "\\secret", "con", "nul" } do
    expect.equal(try(("require(%q)"):format(name)), false, name)
  end
end)

test("mods are found in APPDATA, and `gait new` takes a path as Windows spells it", function()
  local folder = scratch.folder()
  local env = { APPDATA = native(folder), XDG_DATA_HOME = false, XDG_CONFIG_HOME = false }
  local made = process.gait { "new", native(folder) .. "\\gait\\mods\\sauté", env = env }
  expect.equal(made.status, 0, made.err)
  expect.contains(process.gait({ "list", env = env }).out, "sauté")
  expect.equal(process.gait({ "check", "sauté", env = env }).status, 0)
end)

test("a level and its side files load from beyond 260 characters", function()
  local top = scratch.folder()
  local folder, made = top, {}
  for _ = 1, 6 do
    folder = folder .. "/" .. ("deep é "):rep(8) .. "x"
    assert(uv.fs_mkdir("\\\\?\\" .. native(folder), 0))
    table.insert(made, 1, "\\\\?\\" .. native(folder))
  end
  local files = {
    ["a.obj"] = "mtllib a.mtl\n" .. floor_at(0),
    ["a.mtl"] = "newmtl a\n",
    ["a.ply"] = scratch.read("tests/text/triangle.ply"),
  }
  for name, contents in pairs(files) do
    scratch.write(made[1] .. "\\" .. name, contents)
  end
  local result = process.gait { "check", native(folder) .. "\\a.obj", native(folder) .. "\\a.ply" }
  for name in pairs(files) do
    assert(uv.fs_unlink(made[1] .. "\\" .. name))
  end
  for _, path in ipairs(made) do
    assert(uv.fs_rmdir(path))
  end
  expect.equal(result.status, 0, result.err)
  expect.equal(result.err, "")
end)
