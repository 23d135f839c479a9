-- The folder of each release, such as tests/released/0.1.0, as a list of { version, folder }.
local scratch = require("support.scratch")

local releases = {}
for i, version in ipairs(scratch.list("tests/released", "^%d+%.%d+%.%d+$")) do
  releases[i] = { version = version, folder = "tests/released/" .. version }
end
assert(#releases > 0, "tests/released holds no release")
return releases
