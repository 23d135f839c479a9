-- Files that last for one test. Their folder has a space and an accent in its name, as users' do.
local shell = require("support.shell")

local scratch = {}
local made = {}

function scratch.read(path)
  local file <close> = assert(io.open(path, "rb"))
  return file:read("a")
end

function scratch.write(path, contents)
  local file <close> = assert(io.open(path, "wb"))
  assert(file:write(contents))
  return path
end

-- Replaces the first `old` in a file with `new`, both taken literally.
function scratch.edit(path, old, new)
  local contents = scratch.read(path)
  local first, last = contents:find(old, 1, true)
  assert(first, ("%s does not hold %q"):format(path, old))
  scratch.write(path, contents:sub(1, first - 1) .. new .. contents:sub(last + 1))
end

-- A new folder holding { ["name"] = contents, ["sub/name"] = contents }. Returns its path.
function scratch.folder(files)
  local folder = shell.run('mktemp -d "${TMPDIR:-/tmp}/gait tést.XXXXXX"').out:match("[^\n]+")
  table.insert(made, (assert(folder, "no scratch folder could be made")))
  for name, contents in pairs(files or {}) do
    local above = name:match("^(.*)/")
    if above then shell.run("mkdir -p " .. shell.quote(folder .. "/" .. above)) end
    scratch.write(folder .. "/" .. name, contents)
  end
  return folder
end

-- One file in a new folder. Returns its path.
function scratch.file(name, contents)
  return scratch.folder { [name] = contents } .. "/" .. name
end

function scratch.remove_all()
  for _, folder in ipairs(made) do
    shell.run(("chmod -R u+w %s; rm -rf %s"):format(shell.quote(folder), shell.quote(folder)))
  end
  made = {}
end

return scratch
