-- Calls each function and sets each field in the definitions, with one value at a time made wrong,
-- extreme or stale. It needs no files, so it also runs inside a game.
local misuse = {}

local NAN, INFINITY = 0 / 0, math.huge
local POINTS = { 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 1, 1, 1, 0, 1, 1, 1 }

local function nothing() end

-- By type: values that must be refused.
local WRONG = {
  number = { NAN, INFINITY, -INFINITY, "1", true, {} },
  integer = { NAN, INFINITY, 1.5, "1", {} },
  boolean = { "yes", 1 },
  string = { true, {}, nothing },
  table = { 1, "a" },
  ["function"] = { 1, "a", {} },
  vec3 = { 1, "a", { 1, 2 }, { NAN, 0, 0 }, { 0, INFINITY, 0 }, { 1, 2, "3" }, quat.identity },
  quat = { 1, { 1 }, { 0, NAN, 0 }, vec3.up },
  ["gait.Color"] = { 1, "red!", { 1 }, { NAN, 0, 0 } },
  ["gait.Collider"] = { 1, {}, vec3.up },
}
WRONG["gait.Vector"], WRONG["gait.Rotation"], WRONG["gait.TouchCallback"] =
  WRONG.vec3, WRONG.quat, WRONG["function"]

-- These may be taken or refused, whatever the type.
local function odd_values(scene)
  local loop, far = {}, vec3(1e308, -1e308, 1e308)
  loop[1], loop.layers, loop.ignore = loop, loop, loop
  -- stylua: ignore
  return {
    0, -1, 1e-300, 1e-7, 9e4, 1e11, 1e300, math.maxinteger, math.mininteger, false, nothing,
    "", "a\0b", ("x"):rep(5000), {}, loop, { 1e-300, 0, 0 }, { 9e4, -9e4, 9e4 }, { -1, -1, -1 },
    vec3.zero, far, far + far - far * 10, scene.world, scene.destroyed, scene.foreign or true,
  }
end

local function plain(type)
  return (type:gsub("%?$", ""))
end

-- The fields of an options table, with those that it inherits. Nil for any other type.
local function option_fields(classes, type)
  local class, fields = classes[plain(type)], {}
  if not class or not (type:match("Options") or type:match("Filter") or type:match("Input")) then
    return nil
  end
  while class do
    table.move(class.fields, 1, #class.fields, #fields + 1, fields)
    class = classes[class.base]
  end
  return fields
end

local function is_optional(value)
  return value.name:match("%?$") or value.type:match("%?$") or value.type:match("|nil$")
end

local function good_value(scene, value)
  local fields = option_fields(scene.classes, value.type)
  if fields then
    local options = {}
    for _, field in ipairs(fields) do
      if not is_optional(field) then options[field.name] = good_value(scene, field) end
    end
    return options
  end
  local type = plain(value.type)
  if is_optional(value) then return nil end
  if type:match("%[%]") then return POINTS end
  if type == "gait.Collider" then return scene.make[type] and scene.make[type][1]() or scene.destroyed end
  local by_name = { path = scene.path, action = "jump", height = 2.5, b = vec3(0, 3, 0), to = vec3(0, -3, 0) }
  local by_type = {
    string = "word",
    table = {},
    ["function"] = nothing,
    ["gait.Vector"] = vec3.one,
    ["gait.Rotation"] = quat.identity,
  }
  return by_name[value.name] or by_type[type] or 1
end

-- Runs `act`, and notes any fault in how it ends.
local function attempt(scene, label, must_fail, act)
  local before = scene.fingerprint and scene.fingerprint()
  local ok, message = pcall(act)
  scene.calls = scene.calls + 1
  local fault
  if ok then
    fault = must_fail and "was accepted"
  elseif not tostring(message):match("^%a?:?[^:]+:%d+: ") then
    fault = "names no line: " .. tostring(message):sub(1, 100)
  elseif before and before ~= scene.fingerprint() then
    fault = "failed, but changed the game"
  end
  if fault then scene.faults[label .. " " .. fault] = true end
end

-- Calls `use(value, must_fail)` with all that could be given for `type`.
local function each_bad_value(scene, type, use)
  for _, value in ipairs(WRONG[plain(type)] or {}) do
    use(value, true)
  end
  for _, value in ipairs(odd_values(scene)) do
    use(value, false)
  end
  use(nil, false)
end

local function misuse_function(scene, fn, make_self)
  local library = not make_self and scene.libraries[fn.call:match("^(.*)%.")]
  if not make_self and not (library and library[fn.name]) then return end

  local function call(label, must_fail, spoil)
    local arguments, self = {}, make_self and make_self()
    for i, param in ipairs(fn.params) do
      arguments[i] = good_value(scene, param)
    end
    spoil(arguments)
    attempt(scene, label, must_fail, function()
      if self then
        self[fn.name](self, table.unpack(arguments, 1, #fn.params))
      else
        library[fn.name](table.unpack(arguments, 1, #fn.params))
      end
    end)
    scene.settle()
  end

  call(fn.call, false, nothing)
  for i, param in ipairs(fn.params) do
    each_bad_value(scene, param.type, function(value, must_fail)
      call(("%s `%s`"):format(fn.call, param.name), must_fail, function(arguments)
        arguments[i] = value
      end)
    end)
    local fields = option_fields(scene.classes, param.type)
    if fields then table.insert(fields, { name = "hieght", type = "number" }) end
    for _, field in ipairs(fields or {}) do
      each_bad_value(scene, field.type, function(value, must_fail)
        if scene.share and math.random() > scene.share then return end
        call(("%s `%s`"):format(fn.call, field.name), must_fail, function(arguments)
          arguments[i][plain(field.name)] = value
        end)
      end)
    end
  end
end

local function misuse_field(scene, class, field, make_self)
  local label = class.name .. "." .. field.name
  local function use(value, must_fail)
    local self = make_self()
    attempt(scene, label, must_fail, function()
      self[field.name] = value
    end)
    attempt(scene, label, false, function()
      return self[field.name], tostring(self)
    end)
    scene.settle()
  end
  if scene.writable[class.name .. "." .. field.name] then
    each_bad_value(scene, field.type, use)
  else
    use(1, true)
  end
end

-- A list of functions, each of which misuses one member. `scene` has:
--   classes, writable   the definitions, and which fields can be set
--   make                by class, functions that each make one kind of it, stale ones too
--   libraries           global tables, by name
--   world, destroyed, foreign, path   values to pass
--   share               how much of the many cases for options to try; nil for all
--   settle, fingerprint to run after each call, and to tell whether one changed anything
function misuse.jobs(scene)
  local jobs = {}
  scene.calls, scene.faults = 0, {}
  local function add(run, ...)
    local arguments = { ... }
    table.insert(jobs, function()
      run(scene, table.unpack(arguments))
    end)
  end
  for _, class in ipairs(scene.classes) do
    for _, fn in ipairs(class.global and class.functions or {}) do
      add(misuse_function, fn)
    end
    for _, make_self in ipairs(scene.make[class.name] or {}) do
      local owner, seen = class, {}
      while owner do
        for _, fn in ipairs(owner.functions) do
          if not seen[fn.name] then add(misuse_function, fn, make_self) end
          seen[fn.name] = true
        end
        for _, field in ipairs(owner.fields) do
          if not seen[field.name] then add(misuse_field, owner, field, make_self) end
          seen[field.name] = true
        end
        owner = scene.classes[owner.base]
      end
    end
  end
  return jobs
end

-- A scene whose things are made in `world`, and destroyed again after `advance` has run.
function misuse.scene(world, advance)
  local made = {}
  local function maker(method, options, stale)
    return function()
      local thing = world[method](world, options)
      table.insert(made, thing)
      if stale then thing:destroy() end
      return thing
    end
  end
  local box, label, where =
    { size = vec3.one }, { position = vec3.up, text = "a" }, { position = { 3, 0, 0 } }
  local scene = { world = world, path = "missing.obj", libraries = { gait = gait, quat = quat } }
  scene.libraries["gait.draw"], scene.libraries["gait.show"] = gait.draw, gait.show
  scene.destroyed = maker("box", box, true)()
  scene.make = {
    vec3 = {
      function()
        return vec3.one
      end,
    },
    quat = {
      function()
        return quat.identity
      end,
    },
    ["gait.World"] = {
      function()
        return world
      end,
    },
    ["gait.Label"] = { maker("label", label), maker("label", label, true) },
    ["gait.Character"] = { maker("character", where), maker("character", where, true) },
    ["gait.Collider"] = {
      maker("box", box),
      maker("sphere", { radius = 0.5, mass = 1 }),
      maker("box", { size = vec3.one, kinematic = true }),
      maker("box", box, true),
    },
  }
  scene.maker = maker
  function scene.settle()
    advance()
    for _, thing in ipairs(world:overlap_sphere(vec3.zero, 9e4, { triggers = true })) do
      local at = thing.position
      if at ~= at then scene.faults["a position became NaN"] = true end
      if thing ~= scene.player and thing ~= scene.floor then table.insert(made, thing) end
    end
    for _, thing in ipairs(made) do
      if thing.alive then thing:destroy() end
    end
    made = {}
  end
  return scene
end

return misuse
