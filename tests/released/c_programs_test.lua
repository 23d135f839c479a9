-- Each release's C programs build against today's installed libraries, and print what they did then.
local test, expect = ...
local installed = require("support.installed")
local lfs = require("lfs")
local releases = require("released.releases")
local scratch = require("support.scratch")

for _, release in ipairs(releases) do
  for _, name in ipairs(scratch.list(release.folder .. "/c")) do
    local folder = release.folder .. "/c/" .. name
    local wanted = scratch.read(folder .. "/output.txt")

    test(("%s: %s, with pkg-config"):format(release.version, name), function()
      local prefix, source = installed.install(), folder .. "/" .. scratch.list(folder, ".*%.c$")[1]
      local package = scratch.read(source):find("<gait/host.h>") and "gait-host" or "gait"
      local program = installed.build_with_pkg_config(prefix, package, { "cc" }, source)
      expect.equal(installed.run { program, env = { GAIT_DATA = prefix .. "/share/gait" } }, wanted)
    end)

    if lfs.attributes(folder .. "/CMakeLists.txt") then
      test(("%s: %s, with CMake"):format(release.version, name), function()
        expect.equal(installed.run { installed.build_with_cmake(installed.install(), folder, name) }, wanted)
      end)
    end
  end
end
