-- Turns a record into plain inputs, and plays those in a new game to be sure of them.
local Course = require("tools.measure.reach.course")
local Plan = require("tools.measure.reach.plan")
local list = require("tools.list")
local text = require("tools.measure.text")

local proof = {}

---@class gait.Best
---@field metres number
---@field target gait.Target
---@field edge number How far the edge is from the start.
---@field inputs gait.TickInput[] For each tick, from the spawn to the landing.
---@field distances number[] From the edge, before each of those.
---@field strafes boolean
---@field pitch number|"lip"
---@field limit "flight"|"run_up"|nil The bound of the search that it ran into, so the style may do more.

--- A new game in which the inputs have been played, and whether they end on the block.
---@param course gait.Course?
---@param style gait.TunedStyle
---@param best gait.Best
---@return gait.Game, boolean
local function play(course, style, best)
  local game, landed = Course.new_game(style.style, style.params), false
  Course.build(game.world, best.edge, best.target)
  local has_landed = course and course:landing_test(game.player, best.edge, best.target)
  for i, input in ipairs(best.inputs) do
    best.distances[i] = -game.player.position.z - best.edge
    game:tick(input)
    landed = has_landed ~= nil and has_landed()
  end
  return game, landed
end

--- It may give a little less than the record, which came of restored moments. Nil if it cannot be repeated.
---@param course gait.Course
---@param style gait.TunedStyle
---@param targets gait.Targets
---@param record gait.Record
---@return gait.Best?
function proof.of(course, style, targets, record)
  local metres, step = record.metres, 0.01
  while metres > 0 do
    local attempt = course:try(record.plan, targets(metres))
    if attempt then
      local best = {
        metres = metres,
        target = targets(metres),
        edge = attempt.edge,
        inputs = list.joined(attempt.run_up.inputs, attempt.inputs),
        distances = {},
        strafes = record.plan.strafe ~= nil,
        pitch = record.plan.pitch,
        limit = attempt.endless and "flight"
          or (record.plan.hops == Plan.MOST_HOPS or course.pace.is_endless) and "run_up"
          or nil,
      }
      local game, landed = play(course, style, best)
      game:close()
      if landed then return best end
    end
    metres, step = metres - step, 2 * step
  end
end

--- Writes each best run as a recording, and gives their paths, a line each.
---@param measured gait.Feel[]
---@param folder string
---@return string
function proof.record(measured, folder)
  local paths, taken = {}, {}
  for i, found in ipairs(measured) do
    local name = text.short_name(found.style):gsub("[^%w_]+", "-")
    if taken[name:lower()] then name = name .. "-" .. i end
    taken[name:lower()] = true
    for _, kind in ipairs { "gap", "ledge" } do
      local best = found.reach and found.reach[kind]
      if best then
        local game = play(nil, found.reach.style, best)
        for _ = 1, math.ceil(game.rate / 2) do
          game:tick {}
        end
        table.insert(paths, ("%s/%s-best-%s.gaitrec"):format(folder, name, kind))
        game:save(paths[#paths])
        game:close()
      end
    end
  end
  return table.concat(paths, "\n")
end

return proof
