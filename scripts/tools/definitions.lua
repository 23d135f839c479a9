-- Reads the LuaLS annotations of scripts/types and scripts/lib, for the reference pages and the tests.
local definitions = {}

---@class definitions.Value A field, a parameter or a result.
---@field name string
---@field type string
---@field text string

---@class definitions.Function
---@field name string
---@field call string As a script writes it, such as "world:box".
---@field text string
---@field arguments string As in its code, such as "value, low, high".
---@field params definitions.Value[]
---@field results definitions.Value[]

---@class definitions.Class
---@field name string
---@field base string?
---@field alias string? What it stands for, if it is only another name for a type.
---@field global string? The global that it describes, such as "gait.draw".
---@field file string
---@field text string
---@field fields definitions.Value[]
---@field functions definitions.Function[]

--- Splits "fun(a: number): vec3|nil The rest." after its type.
---@param line string
---@return string type
---@return string rest
local function split_type(line)
  local depth = 0
  for at = 1, #line do
    local letter = line:sub(at, at)
    depth = depth + (letter:match("[(<{[]") and 1 or letter:match("[)>}%]]") and -1 or 0)
    local goes_on = line:sub(at - 1, at - 1):match("[:,|]") or line:sub(at + 1, at + 1) == "|"
    if letter == " " and depth == 0 and not goes_on then
      return line:sub(1, at - 1), line:sub(at):match("^[%s#]*(.*)")
    end
  end
  return line, ""
end

---@param line string "name type text"
---@return definitions.Value
local function named_value(line)
  local name, rest = line:match("^(%S+)%s+(.*)")
  local type, text = split_type(rest)
  return { name = name, type = type, text = text }
end

---@param line string "type", "type name text" or "type # text"
---@return definitions.Value
local function result_value(line)
  local type, rest = split_type(line)
  local name, text = rest:match("^([%l_][%w_]*)%s*#?%s*(.*)")
  if not name or line:sub(#type + 1):match("^%s*#") then
    name, text = "", rest
  end
  return { name = name, type = type, text = text }
end

---@class definitions.Reader
---@field classes table<string|integer, definitions.Class> In order, and by name.
---@field owners table<string, definitions.Class> By the variable that holds the functions.
---@field file string
---@field class definitions.Class? The one that this run of comments declares.
---@field type string? What this run of comments gives as `@type`.
---@field words string[]
---@field params definitions.Value[]
---@field results definitions.Value[]

---@param reader definitions.Reader
---@return string
local function take_words(reader)
  local text = table.concat(reader.words, "\n")
  reader.words = {}
  return text
end

--- A class may be declared in several files, each adding to it.
---@param reader definitions.Reader
---@param name string
---@return definitions.Class
local function declare(reader, name)
  local class = reader.classes[name]
  if not class then
    class = { name = name, file = reader.file, text = "", fields = {}, functions = {} }
    reader.classes[name] = class
    table.insert(reader.classes, class)
  end
  local text = take_words(reader)
  if #text > #class.text then
    class.text, class.file = text, reader.file
  end
  return class
end

---@param reader definitions.Reader
---@param tag string
---@param rest string
local function read_tag(reader, tag, rest)
  if tag == "class" then
    rest = rest:gsub("^%b()%s*", "")
    reader.class = declare(reader, rest:match("^[%w_.]+"))
    reader.class.base = rest:match("^[%w_.]+%s*:%s*(%S+)") or reader.class.base
  elseif tag == "alias" then
    reader.class = declare(reader, rest:match("^%S+"))
    reader.class.alias = split_type(rest:match("^%S+%s*(.*)"))
  elseif tag == "field" then
    local field = named_value(rest)
    field.text = (take_words(reader) .. " " .. field.text):match("^%s*(.-)%s*$")
    local is_hidden = field.name == "private" or field.name == "package"
    if not is_hidden then table.insert(assert(reader.class, "a field outside any class").fields, field) end
  elseif tag == "type" then
    reader.type = split_type(rest)
  elseif tag == "param" then
    table.insert(reader.params, named_value(rest))
  elseif tag == "return" then
    table.insert(reader.results, result_value(rest))
  end
end

--- The function that the comments so far describe.
---@param reader definitions.Reader
---@param name string
---@param call string
---@param line string
---@return definitions.Function
local function take_function(reader, name, call, line)
  local arguments, params, results = line:match("%((.-)%)") or "", reader.params, reader.results
  local text = take_words(reader)
  return { name = name, call = call, text = text, arguments = arguments, params = params, results = results }
end

--- Gives each line of code to `read_code`, with the comments above it in `reader`.
---@param reader definitions.Reader
---@param path string
---@param read_code fun(reader: definitions.Reader, line: string)
local function read_file(reader, path, read_code)
  for line in io.lines(path) do
    local tag, rest = line:match("^%-%-%-%s*@(%a+)%s*(.*)")
    if tag then
      read_tag(reader, tag, rest)
    elseif line:match("^%-%-%-") then
      table.insert(reader.words, line:match("^%-%-%- ?(.*)"))
    elseif not line:match("^%-%- stylua") then
      read_code(reader, line)
      reader.class, reader.type, reader.words, reader.params, reader.results = nil, nil, {}, {}, {}
    end
  end
end

---@return definitions.Reader
local function new_reader()
  return { classes = {}, owners = {}, file = "", words = {}, params = {}, results = {} }
end

---@param reader definitions.Reader
---@param line string
local function read_definition(reader, line)
  local variable = line:match("^local ([%w_]+) = {}") or line:match("^([%w_.]+) = {}")
  if variable and (reader.class or not line:match("^local")) then
    local class = reader.class or reader.owners[variable] or declare(reader, variable)
    reader.owners[variable] = class
    if not line:match("^local") then class.global = variable end
  end

  local owner, joint, name = line:match("^function ([%w_.]+)([.:])([%w_]+)%(")
  if owner then
    local fn = take_function(reader, name, "", line)
    local class = reader.owners[owner] or declare(reader, owner)
    fn.call = (class.global or owner:lower()) .. joint .. name
    table.insert(class.functions, fn)
  end
end

--- The files of scripts/types. Plain Lua can list a folder only through a shell.
definitions.FILES = {
  "character",
  "collider",
  "gait",
  "game",
  "input",
  "loaded",
  "player",
  "quat",
  "rig",
  "style",
  "vec3",
  "world",
}

--- Every class and alias in a folder of definitions, in order and also by name.
---@param folder string
---@return table<string|integer, definitions.Class>
function definitions.read(folder)
  local reader = new_reader()
  for _, file in ipairs(definitions.FILES) do
    reader.file = file
    read_file(reader, folder .. "/" .. file .. ".lua", read_definition)
    reader.class, reader.words = nil, {}
  end
  return reader.classes
end

---@class definitions.Module
---@field text string The comment that its file opens with.
---@field variable string? The local that it returns.
---@field type string? That local's `@type` or `@class`.
---@field functions definitions.Function[] The local itself if it is a function, or else those in it.
---@field classes definitions.Class[] The types that it declares.

--- What a module's annotations say of the value that it returns.
---@param path string
---@return definitions.Module
function definitions.read_module(path)
  local reader, opening, is_opening = new_reader(), {}, true
  local functions, types, returned = {}, {}, nil
  read_file(reader, path, function(_, line)
    is_opening = is_opening and line:match("^%-%- ") ~= nil
    if is_opening then table.insert(opening, line:sub(4)) end
    local variable = line:match("^local ([%w_]+) =") or line:match("^return ({)")
    if variable == "{" then returned = variable end
    if variable then types[variable] = reader.type or reader.class and reader.class.name end

    local owner, joint, name = line:match("^function ([%w_]+)([.:])([%w_]+)%(")
    owner = owner or line:match("^local function ([%w_]+)%(")
    if owner then
      functions[owner] = functions[owner] or {}
      table.insert(functions[owner], take_function(reader, name or "", (joint or "") .. (name or ""), line))
    end
    returned = line:match("^return setmetatable%(([%w_]+)") or line:match("^return ([%w_]+)$") or returned
  end)
  for _, fn in ipairs(functions[returned] or {}) do
    fn.call = returned .. fn.call
  end
  return {
    text = table.concat(opening, "\n"),
    variable = returned,
    type = types[returned],
    functions = functions[returned] or {},
    classes = reader.classes,
  }
end

return definitions
