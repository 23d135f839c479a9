-- Installs the build under test, moves the prefix, and uses it as a designer and a programmer would.
local test, expect = ...
local scratch = require("support.scratch")
local shell = require("support.shell")

local quote = shell.quote
local BUILD = shell.program:match("^(.*)/")

local VERSION_PROGRAM = [[
#include <gait/gait.h>
#include <stdio.h>
int main(void) { gait_world_destroy(gait_world_create(0, 0)); return puts(gait_version()) < 0; }
]]

local function run(command, ...)
  local words = { ... }
  for i, word in ipairs(words) do
    words[i] = quote(word)
  end
  local result = shell.run(command:format(table.unpack(words)))
  expect.equal(result.status, 0, result.out .. result.err)
  return result.out
end

local function install()
  local folder = scratch.folder()
  run(
    "cmake --install %s --prefix %s/first >/dev/null && mv %s/first %s/moved",
    BUILD,
    folder,
    folder,
    folder
  )
  return folder .. "/moved"
end

-- A library built with sanitizers needs them in whatever links it.
local function compiler_flags()
  local sanitizers = scratch.read(BUILD .. "/CMakeCache.txt"):match("GAIT_SANITIZE:STRING=([^\n]+)")
  return "-Wall -Wextra -Werror" .. (sanitizers and " -fsanitize=" .. sanitizers or "")
end

test("the program plays from any folder, with its own scripts, shaders and levels", function()
  local prefix, elsewhere = install(), scratch.folder()
  scratch.edit(
    prefix .. "/share/gait/scripts/styles/simple.lua",
    "The one to read first.",
    "The installed one."
  )
  expect.contains(run("cd %s && %s/bin/gait list", elsewhere, prefix), "The installed one.", "playground")
  run(
    "cd %s && ln -s %s/bin/gait . && ./gait explorer --frames 2 --size 160x90 --screenshot a.png",
    elsewhere,
    prefix
  )
  expect.contains(scratch.read(elsewhere .. "/a.png"), "PNG")
  expect.contains(run("cd %s && ./gait new hop && ./gait measure hop", elsewhere), "1.50 m")
end)

test("a running program still finds its scripts after an upgrade has replaced it", function()
  local script =
    scratch.file("upgrade.lua", "assert(os.remove(arg[1])) print(gait.game { style = 'quake' }.rate)")
  local program = install() .. "/bin/gait"
  expect.contains(run("%s run %s %s", program, script, program), "72")
end)

test("the man page has every command and option", function()
  local page = scratch.read(install() .. "/share/man/man1/gait.1"):gsub("\\%-", "-")
  local commands = 0
  for command in shell.gait({ "--help" }).out:gmatch("\n  (%l+)") do
    commands = commands + 1
    expect.contains(page, "gait " .. command)
    for option in shell.gait({ command, "--help" }).out:gmatch("\n  (%-%-[%l-]+)") do
      expect.that(page:find(option, 1, true), option .. " is not in the man page")
    end
  end
  expect.at_least(commands, 7)
end)

test("the shell completes commands, options and names", function()
  local prefix = install()
  local function complete(...)
    local script = [[source "$0/share/bash-completion/completions/gait"; COMP_WORDS=(gait "$@"); COMP_CWORD=$#
      _gait "$0/bin/gait" "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}"; echo -n "${COMPREPLY[*]}"]]
    return run("bash -c %s %s" .. (" %s"):rep(select("#", ...)), script, prefix, ...)
  end
  expect.equal(complete("me"), "measure")
  expect.equal(complete("play", "qu"), "quake")
  expect.equal(complete("classic", "--camera", "o"), "orbit")
  expect.equal(complete("replay", "--v"), "--verify")
end)

for example, wanted in pairs { walk = "on the ", host = "corrected: 7.50 m along" } do
  test("the example " .. example .. " builds with CMake, and runs", function()
    local prefix, build = install(), scratch.folder()
    run(
      "cmake -G Ninja -S examples/%s -B %s -DCMAKE_PREFIX_PATH=%s -DCMAKE_C_FLAGS=%s",
      example,
      build,
      prefix,
      compiler_flags()
    )
    expect.contains(run("cmake --build %s >&2 && cd %s && ./%s", build, build, example), wanted)
  end)
end

test("the library builds with pkg-config, from C and C++, and brings no Lua, GL or globals", function()
  local prefix = install()
  local source = scratch.file("version.c", VERSION_PROGRAM)
  local library = run("find %s -name libgait.a", prefix):match("[^\n]+")
  local flags =
    run("PKG_CONFIG_PATH=%s/pkgconfig pkg-config --cflags --libs gait", library:match("^(.*)/")):match(
      "[^\n]+"
    )
  for _, compiler in ipairs { "cc -std=c11", "c++ -x c++" } do
    local version = run(
      ("%s %s %%s %s -o %%s.out && %%s.out"):format(compiler, compiler_flags(), flags),
      source,
      source,
      source
    )
    expect.contains(shell.gait({ "--version" }).out, version)
  end

  for kind, symbol in run("nm %s", library):gmatch("(%a) ([%w_.]+)\n") do
    local ours = not symbol:find("asan") and not symbol:find("ubsan")
    expect.that(not symbol:find("^lua") and not symbol:find("^gl%u"), symbol .. " is needed")
    expect.that(not (ours and kind:find("[BbC]")), symbol .. " is a global variable")
    expect.that(
      not (ours and kind:find("[TDR]")) or symbol:find("^gait_") or symbol:find("^GAIT_"),
      symbol .. " could clash"
    )
  end
end)
