-- Every name that a release gave to scripts and command lines still exists. c/names holds those of C.
local test, expect = ...
local names = require("released.names")
local releases = require("released.releases")
local scratch = require("support.scratch")

for _, release in ipairs(releases) do
  for _, group in ipairs(names.GROUPS) do
    test(("%s: the names %s"):format(release.version, group:gsub("_", " ")), function()
      local present, gone, count = names.collect(group, "."), {}, 0
      for name in scratch.read(("%s/names/%s.txt"):format(release.folder, group)):gmatch("[^\n]+") do
        count = count + 1
        if not present[name] then table.insert(gone, name) end
      end
      expect.equal(table.concat(gone, ", "), "", "what is gone")
      expect.at_least(count, 50, "the count of stored names")
    end)
  end
end
