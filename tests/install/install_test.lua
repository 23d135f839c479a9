-- Installs the build under test, moves the prefix, and uses it as a designer and a programmer would.
local test, expect = ...
local installed = require("support.installed")
local links = require("docs.links")
local needs = require("support.needs")
local process = require("support.process")
local scratch = require("support.scratch")

local install, run = installed.install, installed.run

local VERSION_PROGRAM = [[
#include <gait/gait.h>
#include <stdio.h>
int main(void) { gait_world_destroy(gait_world_create(0, 0)); return puts(gait_version()) < 0; }
]]

test("the program plays from any folder, with its own scripts, shaders and levels", function()
  local prefix, elsewhere = install(), scratch.folder()
  scratch.edit(
    prefix .. "/share/gait/scripts/styles/simple.lua",
    "The one to read first.",
    "The installed one."
  )
  local program, link = prefix .. "/bin/gait", elsewhere .. "/gait"
  expect.contains(run { program, "list", folder = elsewhere }, "The installed one.", "playground")
  scratch.link(program, link)
  run { link, "explorer", "--frames", 2, "--size", "160x90", "--screenshot", "a.png", folder = elsewhere }
  expect.contains(scratch.read(elsewhere .. "/a.png"), "PNG")
  run { link, "new", "hop", folder = elsewhere }
  expect.contains(run { link, "measure", "hop", folder = elsewhere }, "1.50 m")
end)

test("a running program still finds its scripts after an upgrade has replaced it", function()
  local script =
    scratch.file("upgrade.lua", "assert(os.remove(arg[1])) print(gait.game { style = 'quake' }.rate)")
  local program = install() .. "/bin/gait"
  expect.contains(run { program, "run", script, program }, "72")
end)

test("the manual's links work where it is installed", function()
  expect.equal(links.faults(install() .. "/share/doc/gait"), "")
end)

test("the man page has every command and option", function()
  local page = scratch.read(install() .. "/share/man/man1/gait.1"):gsub("\\%-", "-")
  local commands = 0
  for command in process.gait({ "--help" }).out:gmatch("\n  (%l+)") do
    commands = commands + 1
    expect.contains(page, "gait " .. command)
    for option in process.gait({ command, "--help" }).out:gmatch("\n  (%-%-[%l-]+)") do
      expect.that(page:find(option, 1, true), option .. " is not in the man page")
    end
  end
  expect.at_least(commands, 7)
end)

test("bash completes commands, options and names", function()
  needs("bash")
  local prefix = install()
  local function complete(...)
    local script = [[source "$0/share/bash-completion/completions/gait"; COMP_WORDS=(gait "$@"); COMP_CWORD=$#
      _gait "$0/bin/gait" "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}"; echo -n "${COMPREPLY[*]}"]]
    return run { "bash", "-c", script, prefix, ... }
  end
  expect.equal(complete("me"), "measure")
  expect.equal(complete("play", "qu"), "quake")
  expect.equal(complete("classic", "--camera", "o"), "orbit")
  expect.equal(complete("replay", "--ve"), "--verify")
end)

for example, wanted in pairs { walk = "on the ", host = "corrected: 7.50 m along" } do
  test("the installed example " .. example .. " builds with CMake, and runs", function()
    local prefix = install()
    local source = prefix .. "/share/doc/gait/examples/" .. example
    expect.contains(run { installed.build_with_cmake(prefix, source, example) }, wanted)
  end)
end

test("the manual's first program for libgait prints what the manual says", function()
  local manual = scratch.read("docs/engine/c-library.md")
  local source = scratch.file("first.c", manual:match("```c\r?\n(.-)```"))
  local program = installed.build_with_pkg_config(install(), "gait", { "cc" }, source)
  expect.equal(run { program }, manual:match("this prints `(.-)`") .. "\n")
end)

test("the C# binding is installed whole", function()
  local copies = scratch.read_tree(install() .. "/share/gait/csharp/Gait")
  expect.contains(copies["Host.cs"], "class Host")
  for name, text in pairs(scratch.read_tree("ports/csharp/Gait")) do
    expect.that(copies[name] == text, name .. " is missing")
  end
end)

test("the library builds with pkg-config, from C and C++, and brings no Lua, GL or globals", function()
  local prefix = install()
  local source = scratch.file("version.c", VERSION_PROGRAM)
  for _, compiler in ipairs { { "cc", "-std=c11" }, { "c++", "-x", "c++" } } do
    local version = run { installed.build_with_pkg_config(prefix, "gait", compiler, source) }
    expect.contains(process.gait({ "--version" }).out, version)
  end

  for kind, symbol in
    run({ "nm", installed.library_folder(prefix) .. "/libgait.a" }):gmatch("(%a) ([%w_.]+)\n")
  do
    local ours = not symbol:find("asan") and not symbol:find("ubsan")
    expect.that(not symbol:find("^lua") and not symbol:find("^gl%u"), symbol .. " is needed")
    expect.that(not (ours and kind:find("[BbC]")), symbol .. " is a global variable")
    expect.that(
      not (ours and kind:find("[TDR]")) or symbol:find("^gait_") or symbol:find("^GAIT_"),
      symbol .. " could clash"
    )
  end
end)
