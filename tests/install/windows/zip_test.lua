-- What the zip holds, unpacked where a user might put it.
local test, expect = ...
local links = require("docs.links")
local process = require("support.process")
local scratch = require("support.scratch")

local SYSTEM_DLLS = "advapi32 avrt gdi32 kernel32 msvcrt ntdll ole32 opengl32 shell32 user32 winmm"

-- ./dev cross windows lays the package out here.
local function unpack()
  return scratch.write_tree(scratch.folder(), scratch.read_tree(process.build .. "/unpacked"))
end

-- A PE file's subsystem, and the DLLs that it imports.
local function describe(path)
  local bytes = scratch.read(path)
  local function number(format, at)
    return (string.unpack(format, bytes, at + 1))
  end
  local header = number("<I4", 0x3c)
  local optional = header + 24
  local function place(address)
    for i = 0, number("<I2", header + 6) - 1 do
      local section = optional + number("<I2", header + 20) + 40 * i
      local within = address - number("<I4", section + 12)
      if within >= 0 and within < number("<I4", section + 8) then
        return number("<I4", section + 20) + within
      end
    end
  end
  local dlls, entry = {}, place(number("<I4", optional + 120))
  while number("<I4", entry + 12) ~= 0 do
    table.insert(dlls, number("z", place(number("<I4", entry + 12))):lower():match("[^.]+"))
    entry = entry + 20
  end
  return number("<I2", optional + 68) == 2 and "windows" or "console", dlls
end

test("gait.exe opens no console, and needs only Windows' own DLLs", function()
  for name, wanted in pairs { ["gait.exe"] = "windows", ["gait.com"] = "console" } do
    local subsystem, dlls = describe(process.build .. "/unpacked/" .. name)
    expect.equal(subsystem, wanted, name)
    expect.at_least(#dlls, 2)
    expect.contains(SYSTEM_DLLS, table.unpack(dlls))
  end
end)

test("gaithost.dll comes with its headers, is small, and needs only Windows' own DLLs", function()
  local library = process.build .. "/unpacked/library"
  local _, dlls = describe(library .. "/gaithost.dll")
  expect.at_least(#dlls, 2)
  expect.contains("advapi32 kernel32 msvcrt ntdll", table.unpack(dlls))
  expect.that(#scratch.read(library .. "/gaithost.dll") < 2e6, "it is over 2 MB")
  expect.contains(scratch.read(library .. "/include/gait/host/players.h"), "gait_host_add_player")
  expect.contains(scratch.read(library .. "/csharp/Gait/Host.cs"), "class Host")
end)

test("the manual's links work in it", function()
  expect.equal(links.faults(process.build .. "/unpacked"), "")
end)

test("it plays with its own fonts and data, and gait.com passes on output and status", function()
  local top, folder = unpack(), scratch.folder { ["bad é.lua"] = "return {\n  tick = = 1 }" }
  expect.contains(
    table.concat(scratch.list(top .. "/licences"), " "),
    "gait.txt",
    "lua.txt",
    "assimp",
    "openal",
    "dejavu",
    "mingw"
  )
  expect.contains(process.gait({ "--version", program = top .. "/gait.com" }).out, "gait 0.")
  local bad = process.gait { "check", "bad é.lua", program = top .. "/gait.com", folder = folder }
  expect.equal(bad.status, 1)
  expect.contains(bad.out .. bad.err, "bad é.lua:2:")
  expect.that(not (bad.out .. bad.err):find("\r"), "the output has carriage returns")

  local function picture()
    local words =
      { "--level", "flat", "--frames", 2, "--size", "320x180", "--quality", "low", "--screenshot", "a.png" }
    words.program, words.folder = top .. "/gait.exe", folder
    local result = process.gait(words)
    expect.equal(result.status, 0, result.err)
    return scratch.read(folder .. "/a.png")
  end
  local with_fonts = picture()
  scratch.write(top .. "/data/fonts/DejaVuSans.ttf", scratch.read(top .. "/data/fonts/DejaVuSansMono.ttf"))
  expect.that(picture() ~= with_fonts, "the package's font is not the one in use")
end)

test("it packs a mod for Windows, and for the web", function()
  local top, folder = unpack(), scratch.folder()
  scratch.write_tree(top, { ["data/runtimes/web/player.html"] = "<p>@GAIT_MOD@</p>" })
  for _, words in ipairs {
    { "new", "hop" },
    { "pack", ".\\hop", "--for", "web", "-o", "hop.html" },
    { "pack", ".\\hop\\", "--for", "windows", "-o", "hop.zip" },
  } do
    words.program, words.folder = top .. "/gait.exe", folder
    local result = process.gait(words)
    expect.equal(result.status, 0, result.err)
  end
  expect.contains(scratch.read(folder .. "/hop.html"), "<p>UEsD") -- a zip, in base64
  expect.contains(
    scratch.read(folder .. "/hop.zip"),
    "/gait.exe",
    "/styles/hop.lua",
    "/start.txt",
    "/data/fonts/"
  )
end)

test("a file that a script spells in another case goes into a Windows package once", function()
  local folder = scratch.folder { ["hop.lua"] = 'return { name = "Hop", tick = function() end }' }
  local words = { "pack", "hop.lua", "--for", "windows", "-o", "hop.zip" }
  words.program, words.folder = unpack() .. "/gait.exe", folder
  local result = process.gait(words)
  expect.equal(result.status, 0, result.err)
  local zip = scratch.read(folder .. "/hop.zip")
  expect.contains(zip, "/mod/hop.lua")
  expect.that(not (result.out .. zip):find("Hop.lua", 1, true), "Hop.lua is there too")
end)
