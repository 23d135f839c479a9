-- Lists the names that scripts and command lines can use with the running program, one to a line.
local definitions = require("tools.definitions")
local process = require("support.process")
local sandboxed = require("script.sandboxed")
local scratch = require("support.scratch")

local names = {}

-- Lua text that describes a value, and the members of a table, so that it can run in the sandbox too.
local DESCRIBE = [[
  local found = {}
  local function describe(path, value, depth)
    found[#found + 1] = path .. " is a " .. type(value)
    if type(value) ~= "table" or depth == 0 then return end
    for name, member in pairs(value) do
      if type(name) == "string" then describe(path .. "." .. name, member, depth - 1) end
    end
  end
]]

local function describe_globals(list)
  local code = DESCRIBE
  for global in list:gmatch("%S+") do
    code = code .. ("describe(%q, %s, 2)\n"):format(global, global)
  end
  return code .. "return found"
end

local function add_all(add, prefix, list)
  for _, name in ipairs(list) do
    add(prefix .. name)
  end
end

-- `checkout` is the folder that holds the running program's scripts/.
function names.in_lua(add, checkout)
  add_all(add, "sandbox ", sandboxed.result(describe_globals("gait vec3 quat math string table utf8 coroutine")))
  add_all(add, "trusted ", load(describe_globals("gait vec3 quat"))())
  for class, members in pairs(debug.getregistry()["gait.members"]()) do
    for member in pairs(members) do
      add(("member %s.%s"):format(class, member))
    end
  end
  -- Options and callbacks exist only as fields of the definitions.
  local classes = definitions.read(checkout .. "/scripts/types")
  for _, class in ipairs(classes) do
    local owner = class
    while owner do
      for _, field in ipairs(owner.fields) do
        add(("field %s.%s"):format(class.name, (field.name:gsub("%?$", ""))))
      end
      owner = classes[owner.base]
    end
  end
  for path in pairs(scratch.read_tree(checkout .. "/scripts/lib")) do
    local module = "lib." .. path:gsub("%.lua$", ""):gsub("/", ".")
    local code = DESCRIBE .. ("describe(%q, require(%q), 1) return found"):format(module, module)
    add_all(add, "module ", sandboxed.result(code))
  end
end

local function add_params(add, role, name)
  local game <close> = gait.game { [role] = name, level = "flat" }
  for _, param in ipairs(game:describe_params(role)) do
    add(("parameter %s %s.%s"):format(role, name, param.name))
  end
  add_all(add, ("preset %s %s."):format(role, name), game:presets(role))
end

function names.bundled(add, checkout)
  for role, folder in pairs { style = "scripts/styles", camera = "scripts/cameras", level = "levels" } do
    for _, name in ipairs(scratch.list(checkout .. "/" .. folder, "(.*)%.lua$")) do
      add(("bundled %s %s"):format(role, name))
      if role ~= "level" then add_params(add, role, name) end
    end
  end
end

function names.on_the_command_line(add)
  for command in process.gait({ "--help" }).out:gmatch("\n  (%l+)") do
    add("command " .. command)
    for option in process.gait({ command, "--help" }).out:gmatch("\n  (%-%-[%l-]+)") do
      add(("option %s %s"):format(command, option))
    end
  end
  for key in process.gait({ "measure", "simple", "--json" }).out:gmatch('"([%w_]+)":') do
    add("figure " .. key)
  end
end

-- The set of names that one of the functions above finds.
function names.collect(group, checkout)
  local set = {}
  names[group](function(name)
    set[name] = true
  end, checkout)
  return set
end

names.GROUPS = { "in_lua", "bundled", "on_the_command_line" }

return names
