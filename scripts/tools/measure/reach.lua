-- How far and how high a style gets with all of its actions. Plans are first bred against an endless wall and
-- in open air, where every attempt has a score. The best are then tried on real blocks, and only that counts.
local Archive = require("tools.measure.reach.archive")
local Course = require("tools.measure.reach.course")
local Measurement = require("tools.measure.measurement")
local Mutator = require("tools.measure.reach.mutator")
local Plan = require("tools.measure.reach.plan")
local Track = require("tools.measure.track")
local chart_rows = require("tools.measure.reach.chart_rows")
local limit = require("tools.measure.reach.limit")
local proof = require("tools.measure.reach.proof")

local reach = {}

--- Seconds by which a comfortable jump may be early or late.
reach.MARGIN = 0.1

local ROW_GRAIN, PATIENCE = 0.05, 130
local WALL = { gap = 0, height = 1500 }

--- Seconds of play that each stage may spend.
local WALL_TIME, AIR_TIME, REFINE_TIME = 1500, 3000, 800

---@class gait.TunedStyle
---@field style string
---@field params table<string, any>

---@class gait.Reach
---@field style gait.TunedStyle
---@field gap gait.Best?
---@field ledge gait.Best?
---@field rows gait.ReachRow[]? From the lowest up. At the highest ledge of each band, its gap is 0.

---@class gait.Search
---@field course gait.Course
---@field mutator gait.Mutator
---@field jump gait.Plan One held jump at the edge, as a beginner makes it.
---@field measurement gait.Measurement

---@type gait.Targets
local function ledges(metres)
  return { gap = 0, height = metres }
end

---@param height number
---@return gait.Targets
local function gaps_onto(height)
  return function(metres)
    return { gap = metres, height = height }
  end
end

---@param track gait.Track
---@return string[]
local function actions_of(track)
  local names = { Plan.STICK.back, track.axis == "move_x" and Plan.STICK.up or Plan.STICK.still }
  for _, action in ipairs(track.game.actions) do
    if action.used and action.name ~= "free_cursor" then table.insert(names, action.name) end
  end
  return names
end

--- The better of a record and what a plan does, whether it waits to hang before it climbs or not.
---@param course gait.Course
---@param targets gait.Targets
---@param record gait.Record?
---@param plan gait.Plan
---@param guess number
---@param grain number?
---@return gait.Record?
local function best_of_both_climbs(course, targets, record, plan, guess, grain)
  record = limit.of_plan(course, targets, record, plan, guess, grain)
  return limit.of_plan(course, targets, record, Plan.with(plan, { is_eager = not plan.is_eager }), 0, grain)
end

--- An action that works from afar, such as a hook, shows its worth only with the block there.
---@param search gait.Search
---@param targets gait.Targets
---@param record gait.Record
---@return gait.Record
local function try_aiming(search, targets, record)
  local course, guess = search.course, 1.25 * record.metres + 0.5
  local jump = Plan.with(search.jump, { offset = targets(1).gap > 0 and 0 or 4 * course.height })
  local best = course:try(record.plan, targets(record.metres))
  local flight = best and #best.inputs * course.dt or 0
  local moments = { { jump, 0.05 }, { jump, 0.3 }, { jump, 0.6 } }
  for _, share in ipairs { 0.3, 0.55, 0.8 } do
    table.insert(moments, { record.plan, share * flight })
  end
  for _, action in ipairs(search.mutator.actions) do
    for _, moment in ipairs(not Plan.is_stick(action) and moments or {}) do
      local press = { action = action, at = course:ticks_in(moment[2]), hold = Plan.FOREVER }
      local aimed = Plan.with(Plan.adding(moment[1], press), { pitch = "lip" })
      if course:try(aimed, targets(guess)) then
        record = limit.of_plan(course, targets, record, aimed, guess) or record
      end
    end
  end
  return record
end

--- Scores a plan by how high it gets beside an endless wall.
---@param search gait.Search
---@return gait.Archive
local function breed_at_wall(search)
  local course = search.course
  local archive = Archive.new(course, search.mutator, WALL_TIME, function(plan)
    local attempt, highest, ticks = course:play(plan, WALL, -1, false), -math.huge, 0
    if not attempt then return nil, 0 end
    for i, height in ipairs(attempt.heights) do
      highest = math.max(highest, height - math.max(0, -attempt.distances[i] - course.radius - 0.05))
      if height > 0.02 then ticks = i end
    end
    return { highest }, ticks
  end)
  local apex = search.measurement:part("fastest_jump", "apex_distance") or 0
  for _, share in ipairs { 0.1, 0.5, 1 } do
    archive:try(Plan.with(search.jump, { offset = course.radius + share * apex }))
  end
  archive:search(1, 60)
  return archive
end

---@param search gait.Search
---@return gait.Record? best
---@return gait.Elite[] plain The best plans that need no expert.
---@return boolean is_endless The best was still up when its time ran out.
local function find_ledge(search)
  local course, archive = search.course, breed_at_wall(search)
  local apex = search.measurement:part("fastest_jump", "apex_distance") or 0
  local beginner = Plan.with(search.jump, { offset = course.radius + apex })
  local record = limit.of_plan(course, ledges, nil, beginner, search.measurement:get("max_ledge") or 0)
  course.catch = math.max(0, (record and record.metres or 0) - (search.measurement:get("jump_height") or 0))
  record = best_of_both_climbs(course, ledges, record, beginner, 0)
  for _, elite in ipairs(archive:ranked(1)) do
    record = best_of_both_climbs(course, ledges, record, elite.plan, elite.score + course.catch)
  end
  local plain = archive:ranked(1, true)
  local highest = archive:ranked(1)[1]
  local is_endless = highest ~= nil and highest.ticks >= course:ticks_in(Course.LONGEST_FLIGHT)
  if not record then return nil, plain, is_endless end
  record =
    limit.refine(course, ledges, try_aiming(search, ledges, record), search.mutator, PATIENCE, REFINE_TIME)

  table.insert(plain, { plan = beginner, score = search.measurement:get("jump_height") or 0 })
  return limit.tidy(course, ledges, record), plain, is_endless and highest.score > record.metres
end

--- With a margin, the take-off is on time halfway between the early and the late one.
---@param course gait.Course
---@param elites gait.Elite[]
---@param record gait.Record? The best so far.
---@return gait.Record?
local function highest_with_margin(course, elites, record)
  for _, elite in ipairs(elites) do
    local offset = math.max(course.radius, elite.plan.offset - reach.MARGIN * course.pace.speed)
    local late, guess = Plan.with(elite.plan, { offset = offset }), 0.9 * elite.score + course.catch
    record = limit.with_margin(course, ledges, record, late, guess, reach.MARGIN)
  end
  return record
end

---@class gait.Bred
---@field archive gait.Archive
---@field heights number[] What its scores stand for, from the lowest up.
---@field breed_for_all fun() Goes on for the other heights than the one that gives the level gap.

--- Scores a plan, for each height, by how far out it was last that high.
---@param search gait.Search
---@param rows number[] Their heights.
---@return gait.Bred
local function breed_in_air(search, rows)
  local course, heights, main = search.course, { table.unpack(rows) }, 1
  -- A style that catches edges crosses a level gap by getting furthest at the height of its catch.
  local lowest = course.catch > 0.6 and -math.min(course.catch, 3.9) or 0
  if lowest < 0 then table.insert(heights, lowest) end
  table.sort(heights)
  while heights[main] < lowest do
    main = main + 1
  end

  local archive = Archive.new(course, search.mutator, AIR_TIME, function(plan)
    local attempt, scores, ticks = course:play(plan, nil, lowest, false), {}, 0
    if not attempt then return nil, 0 end
    local next_index, distances, path = 1, attempt.distances, attempt.heights
    for i = #path, 1, -1 do
      while heights[next_index] and path[i] >= heights[next_index] - 0.005 do
        local share = path[i + 1] and math.max(0, (path[i] - heights[next_index]) / (path[i] - path[i + 1]))
          or 0
        scores[next_index] = distances[i] + share * ((distances[i + 1] or 0) - distances[i])
        if next_index == main then ticks = i end
        next_index = next_index + 1
      end
    end
    return scores, ticks
  end)
  local coyote = search.measurement:get("coyote_window") or 0
  for late = -2, 3 do
    local seconds = late > 0 and coyote + (late - 2) * course.dt or late * course.dt
    archive:try(Plan.with(search.jump, { offset = -seconds * course.pace.speed }))
  end
  archive:search(main, 60)

  local function breed_for_all()
    lowest, archive.last_tick = heights[1], course:deadline(AIR_TIME / 2)
    for _, elite in ipairs(archive:ranked(main)) do
      archive:try(elite.plan)
    end
    for index = #heights, 1, -1 do
      local best = archive:ranked(index)[1]
      if best and index ~= main then archive:retime(best, index) end
    end
  end
  return { archive = archive, heights = heights, breed_for_all = breed_for_all }
end

--- The plans that get furthest at a height, and at the one from which the style could still climb to it.
---@param search gait.Search
---@param bred gait.Bred
---@param height number
---@param only_plain boolean?
---@return gait.Elite[]
local function candidates(search, bred, height, only_plain)
  local elites, seen = {}, {}
  for index, level in ipairs(bred.heights) do
    local is_lowest = level >= height - search.course.catch - 0.01 and #elites == 0
    for place, elite in
      ipairs((is_lowest or level == height) and bred.archive:ranked(index, only_plain) or {})
    do
      if not seen[elite.plan] and (only_plain or place <= 3) then table.insert(elites, elite) end
      seen[elite.plan] = true
    end
  end
  return elites
end

---@param search gait.Search
---@param bred gait.Bred
---@param height number
---@param others gait.Record[] More plans to try.
---@param grain number?
---@return gait.Record?
local function widest(search, bred, height, others, grain)
  local course, targets, record = search.course, gaps_onto(height), nil
  for _, elite in ipairs(candidates(search, bred, height)) do
    record = best_of_both_climbs(course, targets, record, elite.plan, elite.score, grain)
  end
  for _, other in ipairs(others) do
    record = limit.of_plan(course, targets, record, other.plan, other.metres, grain)
  end
  return record
end

---@param search gait.Search
---@param bred gait.Bred
---@param height number
---@param above gait.Record? What was comfortable in the row above.
---@return gait.Record?
local function widest_with_margin(search, bred, height, above)
  local course, targets, record = search.course, gaps_onto(height), nil
  local slip = 2 * reach.MARGIN * course.pace.speed
  for _, elite in ipairs(candidates(search, bred, height, true)) do
    record = limit.with_margin(course, targets, record, elite.plan, elite.score - slip, reach.MARGIN)
  end
  return above and limit.with_margin(course, targets, record, above.plan, above.metres, reach.MARGIN)
    or record
end

--- Goes down the rows, and tries on each what did best on the one above.
---@param search gait.Search
---@param bred gait.Bred
---@param heights number[]
---@param records gait.Record[] Those of the best gap and ledge.
---@return gait.ReachRow[] rows
---@return gait.Record? ledge The highest that a comfortable jump of these rows gets onto.
local function chart(search, bred, heights, records)
  bred.breed_for_all()
  local rows, tight, easy, ledge = {}, nil, nil, nil
  for i = #heights, 1, -1 do
    local height, others = heights[i], { table.unpack(records) }
    table.insert(others, tight)
    tight = widest(search, bred, height, others, ROW_GRAIN)
    easy = widest_with_margin(search, bred, height, easy)
    if easy and not ledge and height > 0 then
      -- The same flight from as far before a wall, where no press becomes a kick off it.
      local far = Plan.with(easy.plan, { offset = easy.plan.offset + easy.metres })
      ledge = limit.with_margin(search.course, ledges, nil, far, height, reach.MARGIN)
    end
    if easy and easy.metres > (tight and tight.metres or 0) then tight = easy end
    table.insert(
      rows,
      1,
      { height = height, tight = tight and tight.metres, comfortable = easy and easy.metres }
    )
  end
  return rows, ledge
end

---@param search gait.Search
---@param style gait.TunedStyle
---@param with_rows boolean
---@return gait.Reach
local function run(search, style, with_rows)
  local course, found, level = search.course, { style = style }, gaps_onto(0)
  local ledge, plain_climbs, flies_higher = find_ledge(search)
  found.ledge = ledge and proof.of(course, style, ledges, ledge)
  if found.ledge and flies_higher then found.ledge.limit = "flight" end

  local heights =
    chart_rows.heights(found.ledge and found.ledge.metres or 0, search.measurement:get("max_ledge") or 1)
  local bred = breed_in_air(search, heights)
  local gap = widest(search, bred, 0, { { plan = search.jump, metres = 0 } })
  if gap then
    gap = limit.refine(course, level, try_aiming(search, level, gap), search.mutator, PATIENCE, REFINE_TIME)
    gap = limit.tidy(course, level, gap)
    found.gap = proof.of(course, style, level, gap)
  end
  if not with_rows then return found end

  local records = { gap }
  table.insert(records, ledge and { plan = ledge.plan, metres = 0 })
  local rows, easy_ledge = chart(search, bred, heights, records)
  easy_ledge = highest_with_margin(course, plain_climbs, easy_ledge)
  found.rows = chart_rows.finish(rows, found.gap, found.ledge, easy_ledge)
  return found
end

---@param style string
---@param params table<string, any>
---@param with_rows boolean
---@return gait.Reach?
local function search_style(style, params, with_rows)
  local track = Track.new(style, params)
  local measurement = Measurement.new(track)
  if not measurement:get("is_solid") then
    track.game:close()
    return nil
  end

  local pace, is_side_on = measurement:get("fastest_pace"), track.axis == "move_x"
  local course = Course.new(style, params, pace, is_side_on)
  local jump = {
    presses = { measurement:get("held_jump") and { action = "jump", at = 0, hold = Plan.FOREVER } },
    offset = 0,
    run = pace.keys.run or false,
    keys = "forward",
    hops = 0,
    taps = false,
    sway = 10,
    pitch = 0,
    climb = "jump",
    is_eager = false,
  }
  local mutator = Mutator.new(actions_of(track), course.dt, is_side_on)
  local search = { course = course, mutator = mutator, jump = jump, measurement = measurement }
  local found = run(search, { style = style, params = params }, with_rows)
  course.game:close()
  track.game:close()
  return found
end

--- The best gap and ledge. Nil for a style that does not move, or that passes through walls.
---@param style string
---@param params table<string, any>
---@return gait.Reach?
function reach.best(style, params)
  return search_style(style, params, false)
end

--- The same with the rows of the chart, which take about as long again.
---@param style string
---@param params table<string, any>
---@return gait.Reach?
function reach.chart(style, params)
  return search_style(style, params, true)
end

return reach
