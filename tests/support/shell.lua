-- Runs programs as a user at a terminal would.
local shell = {}

function shell.quote(word)
  return "'" .. tostring(word):gsub("'", [['\'']]) .. "'"
end

-- Runs a shell command. Returns { status, out, err }; a signal's status is 128 plus its number.
function shell.run(command)
  local errors = os.tmpname()
  local pipe = assert(io.popen(("(%s) 2>%s </dev/null"):format(command, shell.quote(errors))))
  local out = pipe:read("a")
  local _, how, code = pipe:close()
  local file = assert(io.open(errors, "rb"))
  local err = file:read("a")
  file:close()
  os.remove(errors)
  return { status = how == "signal" and 128 + code or code, out = out, err = err }
end

-- The checkout, which is where tests start, and the program under test.
shell.root = shell.run("pwd").out:match("[^\n]*")
shell.program = os.getenv("GAIT") or shell.root .. "/build/gait"

-- The command line for `gait WORD...`, with no display unless `words.env` gives one.
-- `words.folder` is the working folder, and `words.env` a table of environment variables.
function shell.gait_command(words)
  local line = { "cd", shell.quote(words.folder or "."), "&& exec env -u DISPLAY -u WAYLAND_DISPLAY" }
  for name, value in pairs(words.env or {}) do
    table.insert(line, shell.quote(name .. "=" .. value))
  end
  table.insert(line, shell.quote(shell.program))
  for _, word in ipairs(words) do
    table.insert(line, shell.quote(word))
  end
  return table.concat(line, " ")
end

-- shell.gait { "check", path } runs it to its end.
function shell.gait(words)
  return shell.run(shell.gait_command(words))
end

return shell
