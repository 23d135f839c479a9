-- The installed shared library, as another language meets it.
local test, expect = ...
local installed = require("support.installed")
local needs = require("support.needs")
local scratch = require("support.scratch")

local run = installed.run

local function install()
  needs("shared_library")
  local prefix = installed.install()
  return prefix, installed.library_folder(prefix) .. "/libgaithost.so"
end

test("it is small, needs only the C library, and exports what the headers declare", function()
  local prefix, library = install()
  local stripped = scratch.folder() .. "/stripped.so"
  run { "strip", "-o", stripped, library }
  expect.that(#scratch.read(stripped) < 2e6, "it is over 2 MB")
  for needed in run({ "objdump", "-p", library }):gmatch("NEEDED%s+(%l+)") do
    expect.contains(" libc libm libdl libpthread ld ", " " .. needed .. " ")
  end

  local declared = {}
  for _, text in pairs(scratch.read_tree(prefix .. "/include")) do
    for kind, name in text:gsub("/%*.-%*/", ""):gmatch("\n(%l+)[%w_ *]-[ *](gait_[%w_]+)%(") do
      if kind ~= "static" then declared[name] = true end
    end
  end
  expect.that(declared.gait_host_step and declared.gait_world_raycast, "the headers were not read")
  for kind, name in run({ "nm", "-D", library }):gmatch("(%a) ([%w_]+)[^\n]*\n") do
    expect.that(not name:find("^lua"), name .. " would meet another Lua's")
    if not kind:find("[Uw]") then
      expect.that(declared[name], name .. " is exported")
      declared[name] = nil
    end
  end
  expect.equal(next(declared), nil)
end)

test("it plays in LuaJIT, and a script's error stays inside it", function()
  local prefix, library = install()
  expect.contains(
    run { "luajit", "examples/luajit/main.lua", prefix, library },
    "classic reaches the line in tick 31",
    "adventurer reaches the line",
    "refused: there is no preset `none`"
  )
end)

test("CMake finds it as Gait::shared", function()
  local folder = scratch.folder {
    ["main.c"] = scratch.read("examples/host/main.c"),
    ["CMakeLists.txt"] = scratch.read("examples/host/CMakeLists.txt"):gsub("Gait::host", "Gait::shared"),
  }
  local program = installed.build_with_cmake((install()), folder, "host")
  expect.contains(run { "objdump", "-p", program }, "libgaithost.so")
  expect.contains(run { program }, "corrected: 7.50 m along")
end)

test("the manual's first program prints what the manual says", function()
  local prefix = install()
  local manual = scratch.read("docs/engine/hosting.md")
  local folder = scratch.folder { ["walk.c"] = manual:match("```c\r?\n(.-)```") }
  local lib = installed.library_folder(prefix)
  local include, rpath = "-I" .. prefix .. "/include", "-Wl,-rpath," .. lib
  run { "cc", "walk.c", include, "-L" .. lib, "-lgaithost", rpath, "-o", "walk", folder = folder }
  local printed = run { folder .. "/walk", prefix .. "/share/gait/scripts" }
  expect.equal(printed, manual:match("this prints `(.-)`") .. "\n")
end)
