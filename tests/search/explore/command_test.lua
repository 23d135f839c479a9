-- The command line of `gait explore`.
local test, expect = ...
local needs = require("support.needs")
local process = require("support.process")
local rooms = require("search.explore.rooms")
local scratch = require("support.scratch")

local PIT = rooms.level([[
  floor_with_hole() three_walls() box("pit", 2, -6, 2, 5, -3, 5) box("ledge", -6, 0, 4, -4, 1.9, 6)
]])

test("one seed gives one result on any number of threads, and another seed another", function()
  local one = rooms.explore(PIT, 20000, "--threads", "1", "--svg", "map.svg")
  local five = rooms.explore(PIT, 20000, "--threads", "5", "--svg", "map.svg")
  expect.equal(five.text, one.text)
  local files = scratch.read_tree(five.folder)
  for name, bytes in pairs(scratch.read_tree(one.folder)) do
    expect.that(files[name] == bytes, name .. " differs")
  end
  expect.that(rooms.explore(PIT, 20000, "--seed", "2").last_find ~= one.last_find, "the seed is not used")
  local verified = process.gait { "replay", one.falls[1].recording, "--verify", folder = one.folder }
  expect.equal(verified.status, 0, verified.err)
end)

test("a preset and --set reach the search and its recordings", function()
  local files = {
    ["level.lua"] = PIT,
    ["hop.lua"] = [[
      local params = gait.params { { "jump", 3, min = 0, max = 20 } }
      return { params = params, presets = { moon = { jump = 10 } }, tick = function(player, input, dt)
        local state = player.state
        if player.grounded then state.rise = input:pressed("jump") and params.jump or 0 end
        state.rise = (state.rise or 0) - 20 * dt
        player:move((input:wish() * 6 + vec3.up * state.rise) * dt)
      end }]],
  }
  expect.equal(rooms.explore(files, 10000, "hop.lua").unreached[1], "ledge")
  for _, words in ipairs { { "hop.lua:moon" }, { "hop.lua", "--set", "jump=10" } } do
    local found = rooms.explore(files, 10000, table.unpack(words))
    expect.equal(rooms.replay(found, found.routes.ledge).player.ground.name, "ledge")
  end
end)

test("the report says what was not found, and how settled the search was", function()
  local folder = scratch.folder { ["level.lua"] = PIT }
  local result =
    process.gait { "explore", "--level", "level.lua", "--ticks", "900", "--out", "a/b", folder = folder }
  expect.equal(result.status, 0)
  expect.contains(result.out, "No way was found to:\n  ledge", "a/b/route-1-floor.gaitrec", "ettled: ")
  expect.that(not result.out:lower():find("impossible"), "it claims too much")
end)

test("a name stays text in JSON, in the picture and in a file's name", function()
  local name = '../<b>&"é\\\n\u{85}\u{202e}'
  local body = "floor() walls() box(%q, 2, 0, 2, 6, 0.1, 6) box('Le Café!', -6, 0, 2, -2, 0.1, 6)"
  local level = rooms.level(body:format(name))
  local found = rooms.explore(level, 5000, "--svg", "map.svg")
  expect.equal(found.reached[1], name)
  expect.equal(found.routes[name], "explored/route-1-b.gaitrec")
  expect.equal(found.routes["Le Café!"], "explored/route-2-le-café.gaitrec")
  local svg = scratch.read(found.folder .. "/map.svg")
  expect.contains(svg, "<svg ", "../&#60;b&#62;&#38;&#34;é", "no way found")
end)

test("wrong usage is status 2, and a fault in a file 1, before any search", function()
  local folder =
    scratch.folder { ["notes.txt"] = "mine", ["bad.lua"] = "return { tick = function() error('no') end }" }
  for _, case in ipairs {
    { 2, "--ticks", "--ticks", "0" },
    { 2, "--threads", "--threads", "many" },
    { 2, "NAME=VALUE", "--set", "=3" },
    { 2, "one style", "classic", "quake" },
    { 2, "clasic", "clasic" },
    { 1, "left alone", "--svg", "notes.txt" },
    { 1, "no such folder", "--svg", "missing/map.svg" },
    { 1, "notes.txt", "--out", "notes.txt" },
    { 1, "bad.lua:1: no", "bad.lua" },
  } do
    local result = process.gait { folder = folder, "explore", table.unpack(case, 3) }
    expect.equal(result.status, case[1], result.err)
    expect.contains(result.err, case[2])
  end
  expect.equal(scratch.read(folder .. "/notes.txt"), "mine")
end)

test("a long run shows progress, and Ctrl-C keeps what was found", function()
  needs("signals")
  local folder = scratch.folder { ["level.lua"] = PIT }
  local run = process.start_gait {
    "explore",
    "--level",
    "level.lua",
    "--ticks",
    "1e11",
    "--threads",
    "1",
    "--json",
    folder = folder,
  }
  while not run.err:find("settled") and not run.status do
    process.pause(0.05)
  end
  run:signal("sigint"):wait()
  expect.equal(run.status, 0, run.err)
  expect.contains(run.out, '"ended": "interrupted"', '"floor": "explored/route-')
  local verified = process.gait { "replay", run.out:match('"floor": "(.-)"'), "--verify", folder = folder }
  expect.equal(verified.status, 0, verified.err)
end)
