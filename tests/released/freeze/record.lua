-- Makes a recording of each kind in the working folder, with the models that they need.
-- Every path is relative, so that none of this machine's is recorded.
local function write(path, text)
  local file <close> = assert(io.open(path, "wb"))
  assert(file:write(text))
  return path
end

local function walk(game, ticks, turn)
  for tick = 1, ticks do
    assert(game:tick { move_y = 1, yaw = (turn or 0) * tick, pitch = tick // 10, jump = tick == 12, poke = tick == 5 })
  end
end

local WALKER = [[
local gravity = require("gravity")
local params = gait.params {
  { "speed", 4, min = 0, max = 20 },
  { "backward", false },
  { "jump", "low", choices = { "low", "high" } },
  { "motto", "on" },
}
local style = { params = params, actions = { poke = "e" } }
function style.on_launch(player, velocity) player.state.rise = velocity.y end
function style.tick(player, input, dt)
  local rise = (player.state.rise or 0) - gravity * dt
  if player.grounded and input:pressed("jump") then rise = params.jump == "high" and 5 or 3 end
  local speed = (params.backward and -1 or 1) * params.speed + #params.motto / 10
  local nudge = input:pressed("poke") and math.random() or 0
  local below = player:move(input:wish() * speed * dt + vec3(nudge, rise * dt, 0))
  player.state.rise = below and 0 or rise
end
return style
]]

local function level(build, more)
  return ([[
local level = { spawn = vec3.zero }
function level.build(world)
  world:box { name = "floor", center = { 0, -0.5, 0 }, size = { 80, 1, 80 } }
  %s
end
%s
return level
]]):format(build or "", more or "")
end

local function start(options)
  write("gravity.lua", "return 20")
  options.style = write("walker.lua", WALKER)
  if not options.level_source then options.level = options.level or write("yard.lua", level()) end
  return gait.game(options)
end

local scenes = {}

function scenes.tuning()
  local game = start { params = { speed = 3 }, rate = 50 }
  for _, change in ipairs { { "speed", 6.25 }, { "backward", true }, { "jump", "high" }, { "motto", "café" } } do
    walk(game, 20, 1)
    game:set(change[1], change[2])
  end
  walk(game, 20)
  game:apply_preset(nil)
  walk(game, 20)
  return game
end

function scenes.reloads()
  local game = start {}
  walk(game, 20)
  for _, save in ipairs {
    { "walker.lua", (WALKER:gsub('"speed", 4', '"speed", 7')) },
    { "gravity.lua", "return 9" },
    { "yard.lua", level("world:box { center = { 0, 0.1, -9 }, size = { 9, 0.2, 9 } }") },
    { "walker.lua", (WALKER:gsub("params = params", "rate = 30, params = params")) },
  } do
    write(save[1], save[2])
    assert(game:reload())
    walk(game, 20, 0.5)
  end
  return game
end

function scenes.failed_task()
  local task = "gait.spawn(function() gait.wait(0.25) error('slip') end)"
  local style = WALKER:gsub("return style", "function style.start() " .. task .. " end\n%0")
  local game = start {}
  assert(game:swap(write("slips.lua", style)))
  while game:tick { move_y = 1 } do
  end
  write("slips.lua", WALKER)
  assert(game:reload())
  walk(game, 30)
  return game
end

-- Respawning after an error starts every actor again.
function scenes.failed_tick()
  local game = start {}
  assert(game:swap(write("slips.lua", (WALKER:gsub("local rise", "assert(player.position.z > -1) %0")))))
  while game:tick { move_y = 1 } do
  end
  assert(game:respawn())
  walk(game, 10)
  return game
end

function scenes.swaps()
  local game = start {}
  walk(game, 20)
  assert(game:swap("simple"))
  walk(game, 20, 2)
  assert(game:respawn())
  walk(game, 20)
  assert(game:swap_level("flat"))
  assert(game:swap("walker.lua"))
  walk(game, 20, -1)
  return game
end

function scenes.rewinds(path)
  local game = start {}
  game:record(path)
  walk(game, 70, 1)
  game:set("speed", 9)
  walk(game, 10)
  game:rewind(45)
  walk(game, 40, -1)
  game:set("jump", "high")
  assert(game:resimulate(50))
  game:seek(60)
  walk(game, 20)
  game:stop_recording()
end

-- A call is recorded by its name, with its arguments encoded, so this makes one of every kind.
function scenes.outside_calls()
  local game = start { level_source = level() }
  local world, player = game.world, game.player
  local data = { 1, 2.5, "three", true, at = vec3(1, 2, 3), turn = quat.euler(0, 90), who = player, deep = { {} } }
  local step = world:box { center = { 0, 0.1, -1.5 }, size = { 4, 0.2, 1 }, name = "step", data = data }
  world:ramp { center = { 0, 0.25, -4 }, size = { 4, 0.5, 2 }, rotation = quat.euler(0, 180) }
  world:stairs { center = { 0, 0.3, -7 }, size = { 4, 0.6, 2 }, steps = 3, rotation = { 0, 180, 0 } }
  world:cylinder { center = vec3(0.5, 1, -10), radius = 0.5, height = 2, color = "#ff8000" }
  world:sphere { center = { -1, 0.5, -12 }, radius = 0.5, filter = { ignore = { step } } }
  world:capsule { a = { -2, 0, -13 }, b = { 2, 0, -13 }, radius = 0.2 }
  world:hull { points = { 0, 0, -15, 2, 0, -16, -2, 0, -16, 0, 0.3, -16 } }
  world:mesh { vertices = { -3, 0.1, -17, 3, 0.1, -17, 0, 0.3, -20 } }
  local label = world:label { position = { 0, 2, -3 }, text = "é" }
  local lift = world:box { center = { 9, 0.1, 0 }, size = { 6, 0.2, 6 }, kinematic = true }
  local other = world:character { position = { 3, 0, -3 } }
  local actor = world:actor { style = "walker.lua", position = { -3, 0, -3 }, params = { speed = 2 } }
  local hat = world:sphere { center = { 3, 3, -3 }, radius = 0.2 }
  local far_body = world:box { center = { 30, 1, 30 }, size = { 1, 1, 1 }, mass = 2 }
  walk(game, 40)

  label.text, step.layer, step.color, world.gravity = "b", "steps", { 1, 0, 0 }, 5
  label:destroy()
  step:teleport({ 0, 0.1, -5 }, { 0, 10, 0 })
  step:destroy(0.5)
  far_body:impulse { 0, 2, 0 }
  far_body:force({ 1, 0, 0 }, { 30, 1, 30 })
  far_body:torque { 0, 1, 0 }
  other:attach(hat, { 0, 2, 0 })
  other:move { -2.8, 0, -2 }
  other:simple_move({ 0, 0, -1 }, 0.1)
  other:snap_down(0.5)
  other:detach(hat)
  other:set_up { 0, 1, 0.1 }
  actor:feed { move_x = 1 }
  player.step, player.spawn = 0.4, vec3(9, 0.2, 0)
  player.animator:set("mood", "glad")
  player:set_height(1.5)
  player:translate { 0.1, 0, 0 }
  player:launch { 0, 2, 0 }
  player:face(5)
  walk(game, 110)

  player:respawn()
  for tick = 1, 10 do
    lift:move_to { 9, 0.1 + tick / 50, 0 }
    assert(game:tick {})
  end
  player:teleport(player.position + vec3(0, 0, 1))
  walk(game, 10)
  return game
end

-- The player's path depends on how the crates move.
function scenes.bodies()
  local crates = [[for i = 1, 3 do
    world:box { center = { 0.1 * i, i * 0.7, -2 }, size = { 1.5, 0.5, 0.8 }, rotation = { 9 * i, 20 * i, 0 }, mass = 2 }
  end
  world:sphere { center = { 1, 1, -4 }, radius = 0.4, mass = 1, velocity = { -2, 0, 2 } }]]
  local game = start { level = write("crates.lua", level(crates)) }
  walk(game, 120)
  return game
end

-- Each model is a slope that rises toward -Z, and the player walks over one after another.
function scenes.models()
  write("slope.obj", "v -2 0 0\nv 2 0 0\nv 2 0.3 -2\nv -2 0.3 -2\nf 1 2 3 4\n")
  write("slope.stl", [[
solid slope
facet normal 0 1 0
outer loop
vertex -3 0 0
vertex 3 0 0
vertex 0 0.3 -2
endloop
endfacet
endsolid slope
]])
  write("slope.bin", string.pack("<fffffffff", -3, 0, 0, 3, 0, 0, 0, 0.3, -2))
  write("slope.gltf", [[
{"asset":{"version":"2.0"},"scene":0,"scenes":[{"nodes":[0]}],
"nodes":[{"name":"Slope","mesh":0,"translation":[0.1,0,-0.3],"scale":[1,1.1,0.9]}],
"meshes":[{"primitives":[{"attributes":{"POSITION":0}}]}],
"accessors":[{"bufferView":0,"type":"VEC3","componentType":5126,"count":3,"min":[-3,0,-2],"max":[3,0.3,0]}],
"bufferViews":[{"buffer":0,"byteLength":36}],"buffers":[{"uri":"slope.bin","byteLength":36}]}
]])
  write("slope.map", [[
{ "classname" "worldspawn" {
( -64 0 0 ) ( -64 1 0 ) ( -64 0 1 ) a 0 0 0 1 1
( 64 0 0 ) ( 64 0 1 ) ( 64 1 0 ) a 0 0 0 1 1
( 0 -32 0 ) ( 0 -32 1 ) ( 1 -32 0 ) a 0 0 0 1 1
( 0 32 0 ) ( 1 32 0 ) ( 0 32 1 ) a 0 0 0 1 1
( 0 0 -16 ) ( 1 0 -16 ) ( 0 1 -16 ) a 0 0 0 1 1
( 0 0 4 ) ( 0 16 5 ) ( 1 0 4 ) a 0 0 0 1 1
} }
]])
  local loads = [[for i, ending in ipairs { "obj", "gltf", "stl" } do
    world:load("slope." .. ending, { position = { 0, 0, 2 - 3 * i } })
  end]]
  local game = start { level = write("slopes.lua", level(loads)), params = { speed = 6 } }
  game.world:load("slope.map", { position = { 0, 0, -11 } })
  for _ = 1, 120 do
    assert(game:tick { move_y = 1 })
  end
  return game
end

-- As after a kill: the file ends in the middle of its last chunk.
function scenes.cut_short(path)
  local game = start {}
  game:record(path)
  walk(game, 100, 1)
  game:stop_recording()
  local file = assert(io.open(path, "rb"))
  local bytes = file:read("a")
  file:close()
  write(path, bytes:sub(1, -60))
end

for name, scene in pairs(scenes) do
  local game = scene(name .. ".gaitrec")
  if game then game:save(name .. ".gaitrec") end
end
