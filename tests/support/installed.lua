-- Installs the build under test, and builds C programs against it as a user would.
local expect = require("support.expect")
local needs = require("support.needs")
local process = require("support.process")
local scratch = require("support.scratch")

local installed = {}

local function cached(name)
  return scratch.read(process.build .. "/CMakeCache.txt"):match("\n" .. name .. ":%u+=([^\r\n]+)")
end

-- A library built with sanitizers needs them in whatever links it.
local function compiler_flags()
  local sanitizers = cached("GAIT_SANITIZE")
  return { "-Wall", "-Wextra", "-Werror", sanitizers and "-fsanitize=" .. sanitizers }
end

-- Runs a command that must succeed, and returns its output.
function installed.run(command)
  local result = process.run(command)
  expect.equal(result.status, 0, result.out .. result.err)
  return result.out
end

-- Returns the prefix, which has been moved since it was installed to.
function installed.install()
  needs("toolchain")
  local folder = scratch.folder()
  installed.run { "cmake", "--install", process.build, "--prefix", folder .. "/first" }
  assert(os.rename(folder .. "/first", folder .. "/moved"))
  return folder .. "/moved"
end

function installed.library_folder(prefix)
  return prefix .. "/" .. cached("CMAKE_INSTALL_LIBDIR")
end

-- Builds the project in the folder `source`, and returns the path of its program `name`.
function installed.build_with_cmake(prefix, source, name)
  local build = scratch.folder()
  local flags = "-DCMAKE_C_FLAGS=" .. table.concat(compiler_flags(), " ")
  installed.run { "cmake", "-G", "Ninja", "-S", source, "-B", build, "-DCMAKE_PREFIX_PATH=" .. prefix, flags }
  installed.run { "cmake", "--build", build }
  return build .. "/" .. name
end

-- pkg-config puts a backslash before each space or unusual byte in a path.
local function add_words(command, line)
  for word in line:gsub("\\ ", "\0"):gsub("\\(.)", "%1"):gmatch("%S+") do
    table.insert(command, (word:gsub("\0", " ")))
  end
end

-- Builds one file with `compiler`, a list of words, and returns the program's path.
function installed.build_with_pkg_config(prefix, package, compiler, source)
  local program = scratch.folder() .. "/program"
  local command = { table.unpack(compiler) }
  for _, words in ipairs { compiler_flags(), { source, "-o", program } } do
    table.move(words, 1, #words, #command + 1, command)
  end
  local env = { PKG_CONFIG_PATH = installed.library_folder(prefix) .. "/pkgconfig" }
  add_words(command, installed.run { "pkg-config", "--cflags", "--libs", package, env = env })
  installed.run(command)
  return program
end

return installed
