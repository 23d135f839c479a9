-- Saving runs, and playing them back.
local test, expect = ...
local helpers = require("game.helpers")
local process = require("support.process")
local recordings = require("game.recording.recordings")
local scratch = require("support.scratch")
local style, level, run = helpers.style, helpers.level, helpers.run
local play, verify, saved, forge = recordings.play, recordings.verify, recordings.saved, recordings.forge

local FORWARD = { move_y = 1 }

test("a recording holds every edit, and needs none of its scripts", function()
  local game, folder = helpers.game {
    ["style.lua"] = helpers.WALKER,
    ["level.lua"] = level(
      "world:actor { style = 'style.lua', position = { 4, 0, 0 } }:feed { move_x = 1 }",
      "function level.tick(world, _, time) if time > 1 then world.gravity = require('late') end end"
    ),
    ["late.lua"] = "return 3",
  }
  run(game, 20, FORWARD)
  game:set("speed", 7)
  run(game, 50, { move_x = 0.3, yaw = 12.5 })
  scratch.edit(folder .. "style.lua", "* dt +", "* dt * 2 +")
  scratch.edit(folder .. "level.lua", "{ 4, 0, 0 }", "{ 5, 0, 0 }")
  assert(game:reload())
  run(game, 30, FORWARD)
  game:rewind(10)
  game:swap("classic")
  run(game, 40, { jump = true })
  game:respawn()
  game.world:sphere { center = { 0, 3, -2 }, radius = 0.5, mass = 1 }
  run(game, 40, FORWARD)
  local path = saved(game)
  scratch.remove(folder)

  local replay, message = play(path)
  expect.equal(message, nil)
  expect.equal(replay:hash(), game:hash())
  replay:seek(20)
  expect.near(replay.player.position.z, -2 / 3, 1e-9)
  expect.error(function()
    replay:set("speed", 1)
  end, "cannot be changed")
  local result = verify(path)
  expect.equal(result.status, 0)
  expect.contains(result.out, "170 ticks", game:hash())
end)

test("the committed recording of format 1 still plays", function()
  local result = verify("tests/game/recording/format_1.gaitrec")
  expect.equal(result.err, "")
  expect.equal(result.status, 0)
  expect.contains(result.out, "600 ticks")
end)

test("after a kill it plays up to the last second, rewinds included", function()
  local folder = scratch.folder {
    ["play.lua"] = [[
      local game = gait.game()
      game:record("run.gaitrec")
      for tick = 1, 200 do game:tick { move_y = 1, yaw = tick } end
      game:rewind(120)
      for tick = 1, 109 do game:tick { move_x = 1, jump = tick % 50 == 0 } end
      game:seek(180)
      io.stdout:write(game:hash()):flush()
      while true do end]],
  }
  local killed = process.start_gait { "run", "play.lua", folder = folder }
  killed:wait_for_output("%x+")
  expect.equal(killed:signal("sigkill"):wait().status, 137)
  local result = verify(folder .. "/run.gaitrec")
  expect.equal(result.status, 0)
  expect.contains(result.out, "180 ticks", killed.out)
  expect.contains(result.err, "cut short")
end)

test("a finished stream is the same run, and not cut short", function()
  local path, game = scratch.folder() .. "/run.gaitrec", gait.game()
  run(game, 45, FORWARD)
  game:record(path)
  run(game, 50, { jump = true })
  game:set("jump_height", 1)
  game:resimulate(70)
  game:stop_recording()
  local result = verify(path)
  expect.equal(result.err, "")
  expect.contains(result.out, "95 ticks", game:hash())
end)

test("a changed byte anywhere is found, and a cut anywhere plays or is named", function()
  local game = helpers.game { ["style.lua"] = helpers.WALKER, ["level.lua"] = level() }
  for tick = 1, 300 do
    game:tick { move_y = 1, yaw = tick }
  end
  local path = saved(game)
  local whole, played = scratch.read(path), 0
  local function try(bytes)
    os.remove(path)
    return pcall(play, scratch.write(path, bytes))
  end
  for at = 1, #whole, 41 do
    local opened, message = try(whole:sub(1, at - 1) .. string.char(whole:byte(at) ~ 4) .. whole:sub(at + 1))
    expect.equal(opened, false, "opening with byte " .. at .. " changed")
    expect.that(message:find("damaged") or message:find("not a Gait recording"), message)
  end
  for size = 5, #whole, 211 do
    local opened, replay, message = try(whole:sub(1, size))
    expect.equal(message, nil)
    if opened then
      expect.at_least(replay.ticks, played)
      played = replay.ticks
    else
      expect.contains(replay, "damaged")
    end
  end
  expect.at_least(played, 200)
end)

test("a file of the wrong kind or a newer format is named", function()
  local path = saved(gait.game())
  local whole = scratch.read(path)
  for bytes, cause in pairs {
    [""] = "empty",
    ["return {}"] = "not a Gait recording",
    [whole:gsub("\r\n", "\n")] = "line ends",
    [whole:sub(1, 12) .. "\3" .. whole:sub(14)] = "newer Gait",
    [whole .. "more"] = "after its end",
  } do
    local result = verify(scratch.write(path, bytes))
    expect.equal(result.status, 1)
    expect.contains(result.err, "run.gaitrec", cause)
  end
  expect.equal(verify(path .. ".none").status, 1)
  expect.equal(process.gait({ "replay", "--verify" }).status, 2)
end)

test("verify names the first tick that differs", function()
  -- The hash covers code but not its layout, so the forgeries move a call of `line` to the next line.
  local source = style([[state.n = (state.n or 0) + 1
    local function line() return select(2, pcall(error, "", 3)) end
    if state.n == 77 and line() ~= line() then player:move(vec3.up) end
    if state.n == 88 and line() ~= line() then state.x = 1 end
    if state.n == 666 and line() ~= line() then state.x = 1 end]])
  local function message_after(tick, streamed)
    local game, path = helpers.game { ["style.lua"] = source }, scratch.folder() .. "/run.gaitrec"
    if streamed then game:record(path) end
    run(game, 700)
    game[streamed and "stop_recording" or "save"](game, path)
    forge(path, function(journal)
      return (journal:gsub("(== " .. tick .. " and line%(%) ~=) ", "%1\n"))
    end)
    local result = verify(path)
    expect.equal(result.status, 1)
    return result.err
  end
  expect.contains(message_after(77), "tick 77 is the first that differs")
  expect.contains(message_after(88, true), "tick 88 is the first that differs")
  expect.contains(message_after(88), "tick 600", "last agreed at tick 0")
  expect.contains(message_after(666), "tick 700", "last agreed at tick 600")
end)

test("a recording's scripts are sandboxed", function()
  local game = helpers.game { ["style.lua"] = style("local _ = [[ room for a longer line ]]"), ["secret.lua"] = "return 1" }
  game:tick()
  for _, attack in ipairs { "io.open('x', 'w')", "require('secret')", "while true do end" } do
    local path = saved(game)
    forge(path, function(journal)
      return (journal:gsub("local _ = %[%[ room.-%]%]", function(room)
        return attack .. (" "):rep(#room - #attack)
      end))
    end)
    local result = verify(path)
    expect.equal(result.status, 1)
    expect.contains(result.err, "style.lua:2:")
  end
end)

test("a replay that fails in a swap can still be looked at", function()
  local game, folder = helpers.game { ["style.lua"] = helpers.WALKER, ["other.lua"] = style("local mark") }
  run(game, 70, FORWARD)
  game:swap(folder .. "other.lua")
  game:tick()
  local path = saved(game)
  forge(path, function(journal)
    return (journal:gsub("local mark", "local ++++"))
  end)
  local replay, message = play(path)
  expect.contains(message, "tick 71", "other.lua:2:")
  replay:frame()
  expect.equal(replay.style.name, "style")
  expect.near(replay.view.position.z, -70 / 30, 0.1)
end)

test("under another style no press is lost, whatever the two rates", function()
  local counter = style(
    "if input:pressed('jump') then state.n = (state.n or 0) + 1 end player:move(input:wish() * dt)",
    "style.rate = %d"
  )
  for _, rates in ipairs { { 240, 20 }, { 20, 240 }, { 60, 35 } } do
    local game, folder = helpers.game { ["style.lua"] = counter:format(rates[1]), ["other.lua"] = counter:format(rates[2]) }
    for tick = 1, 2 * rates[1] do
      game:tick { move_y = 1, jump = tick <= 12 and tick % 2 == 0 }
    end
    local replay, message = play(saved(game), { style = folder .. "other.lua" })
    expect.equal(message, nil)
    expect.equal(replay.ticks, 2 * rates[2])
    expect.equal(replay.player.state.n, 6)
    expect.near(replay.player.position.z, -2, 1e-9)
  end
end)

test("verifying under another style names the first tick at which the player moves otherwise", function()
  local game, folder = helpers.game {
    ["style.lua"] = helpers.WALKER,
    ["tidied.lua"] = helpers.WALKER:gsub("state%.ticks", "state.count"),
    ["faster.lua"] = helpers.WALKER:gsub('"speed", 2', '"speed", 3'),
    ["finer.lua"] = helpers.WALKER:gsub("params = params", "%0, rate = 120"),
  }
  run(game, 30, {})
  run(game, 30, FORWARD)
  local path = saved(game)
  expect.equal(verify(path, "--style", folder .. "tidied.lua").status, 0)
  for name, cause in pairs {
    faster = "tick 31 is the first that differs: the player moved",
    finer = "tick 1 is the first that differs: the tick rate",
  } do
    local result = verify(path, "--style", folder .. name .. ".lua")
    expect.equal(result.status, 1)
    expect.contains(result.out, "(1.00 s) ran under the other style")
    expect.contains(result.err, cause)
  end
end)

test("under another style it can be tuned, reloaded and resimulated, on the recorded level", function()
  local game, folder = helpers.game {
    ["level.lua"] = level("world:box { center = { 0, 0, -6 }, size = { 9, 9, 1 } }"),
    ["other.lua"] = helpers.WALKER,
  }
  run(game, 60, FORWARD)
  local path = saved(game)
  scratch.write(folder .. "level.lua", "broken")
  local replay = play(path, { style = folder .. "other.lua" })
  expect.near(replay.player.position.z, -2, 1e-9)
  replay:set("speed", 3)
  assert(replay:resimulate(60))
  expect.near(replay.player.position.z, -3, 1e-9)
  scratch.edit(folder .. "other.lua", '"speed", 2', '"speed", 9')
  assert(replay:resimulate(60))
  expect.near(replay.player.position.z, -5.1, 0.01)
end)

test("a write that fails is named, and costs no file and none of the run", function()
  local game, folder = helpers.game { ["style.lua"] = helpers.WALKER }
  run(game, 10, FORWARD)
  expect.error(function()
    game:save(folder .. "style.lua")
  end, "not a recording")
  expect.equal(scratch.read(folder .. "style.lua"), helpers.WALKER)
  expect.error(function()
    game:save(folder .. "no such folder/run.gaitrec")
  end, "no such folder")

  -- A limit on the size of files stands in for a full disk.
  scratch.write(
    folder .. "full.lua",
    [[local game = gait.game { style = "simple" }
    game:record("run.gaitrec")
    for tick = 1, 2000 do assert(game:tick { move_y = 1, yaw = tick }) end
    print(select(2, pcall(game.stop_recording, game)))
    print(select(2, pcall(game.save, game, "run.gaitrec")))]]
  )
  local result = process.gait { "run", "full.lua", folder = folder, file_bytes = 16384 }
  expect.contains(result.out, "the recording stopped early", "too large")
  expect.equal(select(2, result.out:gsub("too large", "")), 2)
  expect.at_least(play(folder .. "run.gaitrec").ticks, 150)
end)
