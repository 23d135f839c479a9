-- Makes the recording that each system hands to the others: a player wades through tumbling bodies, in a level
-- that keeps tables, closures and a task. As a program: gait run tests/portable/exchange.lua write FILE
package.path = "tests/?.lua;" .. package.path
local helpers = require("game.helpers")
local scratch = require("support.scratch")

local TICKS = 600

local BUILD = [[
  local bodies = {}
  for i = 1, 36 do
    local center = vec3(i % 3 - 1, 1 + i // 3 * 0.9, -3 + math.sin(i))
    local fields = { name = "body", mass = 1 + i % 5, rotation = { i * 37, i * 11, i * 53 } }
    if i % 3 == 0 then
      fields.center, fields.radius = center, 0.35
      bodies[i] = world:sphere(fields)
    elseif i % 3 == 1 then
      fields.center, fields.size = center, vec3(0.7, 0.5, 0.6)
      bodies[i] = world:box(fields)
    else
      fields.a, fields.b, fields.radius = center - vec3.up * 0.2, center + vec3.up * 0.2, 0.2
      bodies[i] = world:capsule(fields)
    end
  end
  local tosses = {}
  gait.spawn(function()
    while true do
      gait.wait(0.4)
      local body = bodies[math.random(#bodies)]
      tosses[body] = ("%s %.3f"):format(tosses[body] or "", body.position.y ^ 1.5)
      body.velocity = -body.position * 0.5 + vec3(0, 5, 0)
    end
  end)
]]

local function write(path)
  local game <close> = helpers.game({ ["level.lua"] = helpers.level(BUILD) }, { style = "classic" })
  for _, input in ipairs(helpers.random_inputs(helpers.random(7), TICKS, game.actions)) do
    assert(game:tick(input))
  end
  assert(game:save(path))
  return game:hash()
end

if not (arg and arg[0]:find("exchange.lua$")) then return write end
assert(arg[1] == "write" and arg[2], "usage: gait run tests/portable/exchange.lua write FILE")
write(arg[2])
scratch.remove_all()
