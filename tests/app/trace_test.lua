local test, expect = ...
local process = require("support.process")
local scratch = require("support.scratch")

local USUAL = "tick,x,y,z,vx,vy,vz,grounded,yaw,pitch"

local STYLE = [[
return { actions = { wave = "e" }, tick = function(player)
  local state = player.state
  state.count = (state.count or 0) + 1
  state.move = state.count == 2 and "=1+1" or "walk"
  gait.watch("odd", state.count % 2 == 1)
  gait.watch("say, \"this\"", ({ "a,\"b\"\nc", "-2+3", -2.5 })[state.count])
  if state.count == 3 then gait.watch("late", vec3(1, 2, 3)) end
end }]]

-- The trace of a recording of four ticks, less the usual columns.
local function trace_with(list)
  local folder = scratch.folder { ["style.lua"] = STYLE }
  local game <close> = gait.game { style = folder .. "/style.lua" }
  for tick = 1, 4 do
    game:tick { move_y = 0.5, jump = tick == 2, wave = tick == 3 }
  end
  game:save(folder .. "/run.gaitrec")
  local words = { "replay", "run.gaitrec", "--frames", 6, "--size", "64x64", "--trace", "t.csv", "--trace-with", list }
  words.folder = folder
  expect.equal(process.gait(words).status, 0)
  local trace = scratch.read(folder .. "/t.csv")
  expect.equal(trace:sub(1, #USUAL), USUAL)
  return (trace:sub(#USUAL + 1):gsub("\n%d" .. (",[^,]*"):rep(9), "\n"))
end

test("inputs come after the usual columns, with a column for each action", function()
  expect.equal(
    trace_with("inputs"),
    [[
,input.move_x,input.move_y,input.jump,input.run,input.crouch,input.fire,input.dash,input.free_cursor,input.wave
,0,0.5,0,0,0,0,0,0,0
,0,0.5,1,0,0,0,0,0,0
,0,0.5,0,0,0,0,0,0,1
,0,0.5,0,0,0,0,0,0,0
]]
  )
end)

test("a watch has its columns however late it starts, and text stays text", function()
  expect.equal(
    trace_with("watches,move"),
    [[
,move,watch.odd,"watch.say, ""this""",watch.late.x,watch.late.y,watch.late.z
,walk,1,"a,""b""
c",,,
,'=1+1,0,'-2+3,,,
,walk,1,-2.5,1,2,3
,walk,0,,1,2,3
]]
  )
end)

test("--trace-with needs a trace, and words that it knows", function()
  for words, complaint in pairs {
    [{ "--trace-with", "inputs" }] = "give --trace OUT.csv too",
    [{ "--trace", "t.csv", "--trace-with", "inputs,watch" }] = "not `inputs,watch`",
  } do
    words.folder = scratch.folder()
    local result = process.gait(words)
    expect.equal(result.status, 2)
    expect.contains(result.err, complaint)
  end
end)
