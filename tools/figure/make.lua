-- Writes the bundled figure: build/gait run tools/figure/make.lua scripts/models/figure.glb
package.path = (arg[0]:match("^(.*)[/\\]") or ".") .. "/../../?.lua;" .. package.path
local body = require("tools.figure.body")
local encode_glb = require("tools.figure.glb")

-- Styles may take these from `rig.clips` by their numbers.
local NUMBERS = { idle = 1, walk = 2, run = 3, jump = 4, fall = 5 }

local clips, last = {}, 5
for _, family in ipairs { "gaits", "air", "ground", "walls", "water" } do
  for _, clip in ipairs(require("tools.figure.clips." .. family)) do
    last = NUMBERS[clip.name] and last or last + 1
    clips[NUMBERS[clip.name] or last] = clip
  end
end

local path = assert(arg[1], "usage: gait run tools/figure/make.lua OUT.glb")
local bytes = encode_glb(body, clips)
local file = assert(io.open(path, "wb"))
assert(file:write(bytes))
assert(file:close())
