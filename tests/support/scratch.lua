-- Files that last for one test. Their folder has a space and an accent in its name, as users' do.
local lfs = require("lfs")
local needs = require("support.needs")

local scratch = {}
local made, read_only = {}, {}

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

-- The names in a folder, sorted. With a pattern, only what it matches or captures in each.
function scratch.list(folder, pattern)
  local names = {}
  for name in lfs.dir(folder) do
    if name ~= "." and name ~= ".." then names[#names + 1] = name:match(pattern or ".*") end
  end
  table.sort(names)
  return names
end

-- Every file below a folder, as { ["sub/name"] = contents }.
function scratch.read_tree(folder)
  local files = {}
  for _, name in ipairs(scratch.list(folder)) do
    local path = folder .. "/" .. name
    if lfs.attributes(path, "mode") == "directory" then
      for below, contents in pairs(scratch.read_tree(path)) do
        files[name .. "/" .. below] = contents
      end
    else
      files[name] = scratch.read(path)
    end
  end
  return files
end

local function make_folder(path)
  if lfs.attributes(path, "mode") == "directory" then return end
  make_folder(path:match("^(.*)/"))
  assert(lfs.mkdir(path))
end

-- Writes { ["sub/name"] = contents } below a folder, and returns the folder.
function scratch.write_tree(folder, files)
  for name, contents in pairs(files) do
    local path = folder .. "/" .. name
    make_folder(path:match("^(.*)/"))
    scratch.write(path, contents)
  end
  return folder
end

-- A new folder holding { ["name"] = contents, ["sub/name"] = contents }. Returns its path.
function scratch.folder(files)
  local unique = os.tmpname()
  local above, name = unique:gsub("\\", "/"):match("^(.*)/(.*)$")
  -- On Windows that name is in the drive's root, and may end in a dot, which would be dropped.
  above = (os.getenv("TMPDIR") or os.getenv("TEMP") or above):gsub("\\", "/")
  local folder = ("%s/gait tést.%s"):format(above, name:gsub("%.", "_"))
  local ok, why = lfs.mkdir(folder)
  os.remove(unique)
  assert(ok, why)
  table.insert(made, folder)
  return scratch.write_tree(folder, files or {})
end

-- One file in a new folder. Returns its path.
function scratch.file(name, contents)
  return scratch.folder { [name] = contents } .. "/" .. name
end

-- Makes `path` a symbolic link to `target`, in place of any file or link that is there.
function scratch.link(target, path)
  needs("links")
  os.remove(path)
  assert(lfs.link(target, path, true))
end

-- LuaFileSystem cannot change permissions, so this alone takes libuv.
function scratch.make_read_only(path)
  needs("permissions")
  local uv = require("luv")
  local mode = assert(uv.fs_stat(path)).mode
  assert(uv.fs_chmod(path, mode & ~tonumber("222", 8)))
  read_only[path] = mode
end

-- Removes a file, or a folder with all that it holds. Links are not followed.
function scratch.remove(path)
  local mode = lfs.symlinkattributes(path, "mode")
  if mode == "directory" then
    for _, name in ipairs(scratch.list(path)) do
      scratch.remove(path .. "/" .. name)
    end
    assert(lfs.rmdir(path))
  elseif mode then
    assert(os.remove(path))
  end
end

function scratch.remove_all()
  for path, mode in pairs(read_only) do
    require("luv").fs_chmod(path, mode)
  end
  for _, folder in ipairs(made) do
    scratch.remove(folder)
  end
  made, read_only = {}, {}
end

return scratch
