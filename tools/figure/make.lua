-- Writes the explorer's figure: build/gait run tools/figure/make.lua scripts/models/figure.glb
local folder = arg[0]:match("^(.*)[/\\]") or "."
local body = dofile(folder .. "/body.lua")
local clips = dofile(folder .. "/clips.lua")
local encode_glb = dofile(folder .. "/glb.lua")

local path = assert(arg[1], "usage: gait run tools/figure/make.lua OUT.glb")
local bytes = encode_glb(body, clips)
local file = assert(io.open(path, "wb"))
assert(file:write(bytes))
assert(file:close())
