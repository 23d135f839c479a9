-- Writes the bundled figure: build/gait run tools/figure/make.lua scripts/models/figure.glb
package.path = (arg[0]:match("^(.*)[/\\]") or ".") .. "/../../?.lua;" .. package.path
local body = require("tools.figure.body")
local encode_glb = require("tools.figure.glb")

local clips = {}
for _, family in ipairs { "gaits", "air", "ground", "walls", "water" } do
  local more = require("tools.figure.clips." .. family)
  table.move(more, 1, #more, #clips + 1, clips)
end

local path = assert(arg[1], "usage: gait run tools/figure/make.lua OUT.glb")
local bytes = encode_glb(body, clips)
local file = assert(io.open(path, "wb"))
assert(file:write(bytes))
assert(file:close())
