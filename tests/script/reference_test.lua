local test, expect = ...
local definitions = require("tools.definitions")
local process = require("support.process")
local sandboxed = require("script.sandboxed")
local scratch = require("support.scratch")

local classes = definitions.read("scripts/types")

-- The names defined for a class, with those that it inherits.
local function defined(class, names)
  for _, list in ipairs { class.fields, class.functions } do
    for _, member in ipairs(list) do
      names[member.name:gsub("%?$", "")] = true
    end
  end
  return classes[class.base] and defined(classes[class.base], names) or names
end

-- Every member of the globals, as in { ["gait.draw.line"] = true }.
local LIST_GLOBALS = [[
  local names = {}
  local function list(path, library)
    for name, value in pairs(library) do
      names[path .. "." .. name] = true
      if type(value) == "table" then list(path .. "." .. name, value) end
    end
  end
  list("gait", gait) list("vec3", vec3) list("quat", quat)
  return names]]

local function real_globals()
  local names = sandboxed.result(LIST_GLOBALS)
  for name in pairs(load(LIST_GLOBALS)()) do
    names[name] = true
  end
  return names
end

local function defined_globals()
  local names = {}
  local function list(path, class)
    for name in pairs(defined(class, {})) do
      names[path .. "." .. name] = true
    end
    for _, field in ipairs(class.fields) do
      local inner = classes[field.type]
      if inner and inner.name:match("^gait%.") then list(path .. "." .. field.name, inner) end
    end
  end
  for _, class in ipairs(classes) do
    if class.global then list(class.global, class) end
    if class.global and class.global:find(".", 1, true) then names[class.global] = true end
  end
  return names
end

local function missing(wanted, present, prefix)
  local names = {}
  for name in pairs(wanted) do
    if not present[name] then table.insert(names, prefix .. name) end
  end
  table.sort(names)
  return table.concat(names, " ")
end

test("every file of definitions is read", function()
  local files = scratch.list("scripts/types", "(.*)%.lua$")
  expect.equal(table.concat(definitions.FILES, " "), table.concat(files, " "), "definitions.FILES")
end)

test("the reference pages are what the annotations give, and leave no public function out", function()
  local folder = scratch.folder()
  local result = process.gait { "run", "scripts/tools/reference.lua", folder .. "/lua", folder .. "/lib" }
  expect.equal(result.err, "")
  for _, page in ipairs { "lua", "lib" } do
    expect.that(
      scratch.read(folder .. "/" .. page) == scratch.read("docs/modder/" .. page .. "-reference.md"),
      page .. "-reference.md is stale: run build/gait run scripts/tools/reference.lua"
    )
  end
end)

test("a library function that is not documented is named, as is a module in no group", function()
  local folder = scratch.folder {
    ["bare.lua"] = "local function bare() end\nreturn bare\n",
    ["deep/some.lua"] = table.concat({
      "-- Some functions.",
      "local some = {}",
      "--- Fine.\n---@param a number\nfunction some.fine(a) end",
      "---@param a number\nfunction some.silent(a) end",
      "--- Untyped.\nfunction some.untyped(a) end",
      "some.alias = some.fine",
      "return some",
    }, "\n"),
  }
  local contents =
    { groups = { { title = "All", purpose = "", text = "", modules = "deep.*" } }, internal = "" }
  local _, gaps = require("tools.reference.library")(folder, classes, contents)
  for i, gap in ipairs(gaps) do
    gaps[i] = gap:sub(#folder + 2)
  end
  expect.equal(
    table.concat(gaps, "\n"),
    [[
bare.lua: it opens with no comment
bare.lua: `lib.bare` has no description
deep/some.lua: `alias` has no description
deep/some.lua: `silent` has no description
deep/some.lua: `untyped` has no @param for `a`
bare.lua: it is in no group of scripts/tools/reference/contents.lua]]
  )
end)

test("the library reference describes every name that a release had", function()
  local sections = {}
  local page = scratch.read("docs/modder/lib-reference.md"):gsub("\n###? ", "\0")
  for module, text in page:gmatch("\0(lib%.%S+)([^\0]*)") do
    sections[module] = text
  end
  local absent, count = {}, 0
  for _, release in ipairs(require("released.releases")) do
    for name in scratch.read(release.folder .. "/names/in_lua.txt"):gmatch("\nmodule (%S+)") do
      local module, member = name:match("(.*)%.(.*)")
      local text = sections[module] or ""
      local class = classes[text:match("\nA `([%w.]+)`")]
      absent[name] = not (
          sections[name]
          or text:find("\n#### [%w_]+%." .. member .. "\n")
          or text:find("\n| `" .. member .. "` |")
          or class and defined(class, {})[member]
        ) or nil
      count = count + 1
    end
  end
  expect.at_least(count, 100, "the count of released names")
  expect.equal(missing(absent, {}, ""), "", "what is not on the page")
end)

test("the globals and their definitions agree", function()
  local real, known = real_globals(), defined_globals()
  expect.that(real["gait.watch"] and real["gait.game"] and real["quat.euler"])
  expect.equal(missing(real, known, ""), "", "what has no definition")
  expect.equal(missing(known, real, ""), "", "what is defined but does not exist")
end)

test("every field and method has a definition", function()
  local members, gaps = debug.getregistry()["gait.members"](), ""
  for _, name in ipairs { "vec3", "gait.World", "gait.Character", "gait.Player", "gait.Input", "gait.Game" } do
    expect.that(members[name], name .. " lists no members")
  end
  for name, real in pairs(members) do
    gaps = gaps .. missing(real, classes[name] and defined(classes[name], {}) or {}, " " .. name .. ".")
  end
  expect.equal(gaps, "", "what has no definition")
end)

test("every definition says what it is for", function()
  local silent = {}
  for _, class in ipairs(classes) do
    for _, list in ipairs { class.fields, class.functions } do
      for _, member in ipairs(list) do
        if member.text == "" then silent[class.name .. "." .. member.name] = true end
      end
    end
  end
  expect.equal(missing(silent, {}, ""), "", "what has no description")
end)
