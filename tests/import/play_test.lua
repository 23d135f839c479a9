-- Models as levels: where the player starts, what a map's triggers do, and reloading.
local test, expect = ...
local files = require("import.files")
local gltf = require("import.gltf")
local play = require("support.play")
local scratch = require("support.scratch")

local box, brush, entity = files.obj_box, files.brush, files.entity
local FLOOR = box("floor", { -20, -1, -20 }, { 20, 0, 20 })
local SLAB = entity("worldspawn", {}, brush({ -2048, -2048, -32 }, { 2048, 2048, 0 }))
  .. entity("info_player_start", { origin = "0 0 24", angle = "90" })
local AHEAD = brush({ -64, 64, 0 }, { 64, 128, 16 }, "trigger 0 0 0 1 1")

local function start(name, text)
  local path = scratch.file(name, text)
  return play.start { style = "classic", level = path }, path
end

local function expect_free(run)
  local feet = run.player.position
  expect.that(run.player.grounded, "the player is not on the ground")
  local filter = { except = { "player" } }
  expect.that(
    not run.world:check_capsule(feet + vec3.up * 0.4, feet + vec3.up * 1.4, 0.37, filter),
    "the player is in something"
  )
  return feet
end

test("with no spawn, the player starts in the open and not in a solid", function()
  local feet = expect_free((start("a.obj", FLOOR .. box("block", { -3, 0, -3 }, { 3, 5, 3 }))))
  expect.near(feet.y, 0, 0.01)
  expect.at_least(math.max(math.abs(feet.x), math.abs(feet.z)), 4)
end)

test("indoors, the player starts on the floor and not on the roof", function()
  local thin = box("room", { -8, 0, -8 }, { 8, 4, 8 }, true)
  for _, text in ipairs { thin, thin .. box("outside", { -9, -1, -9 }, { 9, 5, 9 }) } do
    expect.near(expect_free((start("a.obj", text))).y, 0, 0.01)
  end
end)

test("a room is preferred to a roof that is far wider", function()
  local text = box("rock", { -20, -1, -20 }, { 20, 5, 20 }) .. box("cave", { 0, 0, -15 }, { 15, 4, 15 }, true)
  expect.near(expect_free((start("a.obj", text))).y, 0, 0.01)
end)

test("a small platform is found in a wide, empty level", function()
  local text = box("a", { 0, 0, 0 }, { 2, 1, 2 }) .. box("b", { 398, 0, 398 }, { 400, 1, 400 })
  expect.near(expect_free((start("a.obj", text))).y, 1, 0.01)
end)

test("the player does not start in a trigger", function()
  local text = FLOOR
    .. box("pool-water", { -20, 0, -20 }, { 5, 1, 20 })
    .. box("-trigger", { 5, 0, -20 }, { 20, 3, 8 })
  local feet = expect_free((start("a.obj", text)))
  expect.that(feet.x > 5 and feet.z > 8, tostring(feet))
end)

test("a map's start gives the place and the view", function()
  local run = start("a.map", SLAB:gsub('"0 0 24"', '"64 32 24"'):gsub('"90"', '"180"') .. "")
  expect.near(run.player.position, { 2, 0, -1 }, 0.01)
  expect.near(run.view.yaw, 90, 1e-9)
end)

local function walk_until(run, done)
  run:count({ move_y = 1 }, done)
end

test("trigger_push throws along its angle", function()
  local run = start("a.map", SLAB .. entity("trigger_push", { angle = "-1", speed = "64" }, AHEAD))
  walk_until(run, function()
    return run.player.velocity.y > 1
  end)
  expect.near(run.player.velocity:project_on_plane(vec3.forward), { 0, 20, 0 }, 1)
end)

test("trigger_push is no faster than Quake lets anything move", function()
  local run = start("a.map", SLAB .. entity("trigger_push", { angle = "-1" }, AHEAD))
  walk_until(run, function()
    return run.player.velocity.y > 1
  end)
  expect.near(run.player.velocity.y, 62.5, 1)
end)

-- A player in a glTF's trigger that has these custom properties, with an empty named "far" at `far`.
local function in_gltf_trigger(extras, far)
  local document = gltf.document {
    { mesh = 0, scale = { 50, 1, 50 } },
    { name = "spawn", translation = { 0, 0, 9 } },
    { name = "Pad-trigger", mesh = 1, translation = { 0, -0.9, 0 }, extras = extras },
    { name = "far", translation = far },
  }
  local run = start("a.glb", gltf.binary(document))
  run.player:teleport(vec3.zero)
  return run
end

test("a glTF's pads and teleporters are as gentle as a map's", function()
  local run = in_gltf_trigger({ classname = "trigger_push", target = "far" }, { 5, 5, 0 })
  expect.near(run:hold(1, {}).high, 5, 0.4)

  run = in_gltf_trigger { classname = "trigger_push", angle = -1, speed = 1.5 }
  run:hold(2 / 60, {})
  expect.near(run.player.velocity.y, 15, 1)

  run = in_gltf_trigger({ classname = "trigger_teleport", target = "far" }, { 20, 0, 0 })
  run:hold(2 / 60, {})
  expect.near(run.player.position, { 20, 0, 0 }, 0.5)
  expect.near(run.player.velocity:flat(), { 0, 0, -300 / 32 }, 1)
end)

test("trigger_push throws to its target, whatever the style's gravity", function()
  local pad = entity("trigger_push", { target = "top" }, AHEAD)
  local path = scratch.file(
    "a.map",
    SLAB .. pad .. entity("target_position", { targetname = "top", origin = "0 96 320" })
  )
  for _, gravity in ipairs { 10, 25, 40 } do
    local run = play.start {
      style = "classic",
      level = path,
      params = { gravity = gravity },
      at = { 0, 0, -3 },
      settle = 0,
    }
    expect.near(run:hold(2, {}).high, 10, 0.4, "the peak under gravity " .. gravity)
  end
end)

test("trigger_push carries the player across to its target", function()
  local apex = entity("target_position", { targetname = "top", origin = "320 96 256" })
  local run = start("a.map", SLAB .. entity("trigger_push", { target = "top" }, AHEAD) .. apex)
  run.player:teleport { 0, 0, -3 }
  run:hold(0.2, {})
  run:count({}, function()
    return run.player.velocity.y <= 0
  end)
  expect.near(run.player.position, { 10, 8, -3 }, 1)
end)

test("trigger_teleport moves and turns the player", function()
  local exit = entity("info_teleport_destination", { targetname = "far", origin = "1600 0 0", angle = "0" })
  local run = start("a.map", SLAB .. entity("trigger_teleport", { target = "far" }, AHEAD) .. exit)
  walk_until(run, function()
    return run.player.position.x > 1
  end)
  expect.near(run.player.position, { 50, 0, 0 }, 0.3)
  expect.near(run.view.yaw % 360, 270, 1e-9)
end)

test("trigger_hurt sends the player back to the start", function()
  local run, furthest = start("a.map", SLAB .. entity("trigger_hurt", {}, AHEAD)), 0
  walk_until(run, function()
    furthest = math.min(furthest, run.player.position.z)
    return run.player.position.z > furthest
  end)
  expect.near(furthest, -1.6, 0.2)
  expect.near(run.player.position, vec3.zero, 0.1)
end)

test("a Lua level can place a map, and give its entities meanings of its own", function()
  local folder = scratch.folder {
    ["a.map"] = SLAB
      .. entity("trigger_hurt", { dmg = "7" }, AHEAD)
      .. entity("trigger_teleport", { target = "x" }, AHEAD),
    ["level.lua"] = [[
      local map_entities = require("lib.map_entities")
      return { spawn = { 100, 0, 0 }, build = function(world)
        local loaded = world:load("a.map", { position = { 100, 0, 0 } })
        map_entities(loaded, {
          on_hurt = function(_, damage) gait.watch("damage", damage) end,
          classes = { info_player_start = function(start) world:label { position = start.position, text = "Go" } end },
        })
        gait.watch("warning", loaded.warnings[1])
      end }]],
  }
  local run = play.start { style = "classic", level = folder .. "/level.lua" }
  run:hold(1, { move_y = 1 })
  expect.equal(run.game.watches.damage, 7)
  expect.contains(run.game.watches.warning, "trigger_teleport on line")
end)

test("a changed model reloads with the player left in place, and a broken one changes nothing", function()
  local run, path = start("a.obj", FLOOR)
  run:hold(0.5, { move_y = 1 })
  run:hold(1, {})
  local feet = run.player.position
  scratch.write(path, FLOOR .. box("new", { 10, 0, 10 }, { 12, 2, 12 }))
  expect.equal(run.game:reload(), true)
  expect.equal(run.player.position, feet)
  expect.near(files.floor_at(run.world, 11, 11), 2, 1e-5)

  scratch.write(path, FLOOR .. "v 1 2")
  expect.contains(select(2, run.game:reload()), "a.obj:16:")
  expect.near(files.floor_at(run.world, 11, 11), 2, 1e-5)
end)

test("an OBJ that is cut anywhere but between two objects leaves the old level in play", function()
  local function wedge(name, x)
    return ("o %s\nv %d 0 9\nv %d 0 12\nv %d 2 9\nv %d 0 9\n"):format(name, x, x, x, x + 3)
      .. "vn -1 0 0\nvn 0 0 -1\nvn 1 1 1\nusemtl None\n"
      .. "f -4//-3 -3//-3 -2//-3\nf -4//-2 -2//-2 -1//-2\nf -1//-1 -2//-1 -3//-1\n"
  end
  local run, path = start("a.obj", FLOOR .. box("old", { 10, 0, 10 }, { 12, 2, 12 }))
  local added = wedge("new", -10)
  for size = 1, #added - 1 do
    scratch.write(path, FLOOR .. added:sub(1, size))
    expect.contains(select(2, run.game:reload()), "a.obj:")
    expect.near(files.floor_at(run.world, 11, 11), 2, 1e-5)
  end
  scratch.write(path, FLOOR .. added)
  expect.equal(run.game:reload(), true)
  expect.near(files.floor_at(run.world, 11, 11), 0, 1e-5)
end)

for habit, spoil in pairs {
  ["no last line break"] = function(text)
    return text:sub(1, -2)
  end,
  ["a loose vertex"] = function(text)
    return text .. "v 1 2 3\n"
  end,
  ["a spare normal"] = function(text)
    return text .. "vn 0 1 0\n"
  end,
  ["an empty object"] = function(text)
    return text .. "o Curve\n"
  end,
} do
  test("a whole OBJ with " .. habit .. " loads when saved twice, and from then on at once", function()
    local run, path = start("a.obj", FLOOR)
    local function save(height) -- as a new file, since two quick writes can leave the same stamp
      scratch.write(path .. "~", spoil(FLOOR .. box("new", { 10, 0, 10 }, { 12, height, 12 })))
      assert(os.rename(path .. "~", path))
    end
    for height = 1, 2 do
      save(height)
      for _ = 1, 2 do
        expect.contains(select(2, run.game:reload()), "half written", "save it again")
        expect.near(files.floor_at(run.world, 11, 11), 0, 1e-5)
      end
    end
    for height = 2, 3 do
      save(height)
      expect.equal(run.game:reload(), true)
      expect.near(files.floor_at(run.world, 11, 11), height, 1e-5)
      run:hold(0.5, {})
    end
  end)
end

test("a player that a reload leaves inside something goes to the nearest free place", function()
  for text, wanted in pairs {
    [FLOOR .. box("wall", { -0.1, 0, -9 }, { 0.3, 9, 9 })] = { -0.5, 0, 0 },
    [FLOOR .. box("block", { -6, 0, -6 }, { 2, 9, 6 })] = { 2.4, 0, 0 },
    ["v -9 1 -9\nv -9 1 9\nv 9 1 9\nv 9 1 -9\nf 1 2 3 4\n"] = { 0, 1, 0 },
  } do
    local run, path = start("a.obj", FLOOR)
    scratch.write(path, text)
    expect.equal(run.game:reload(), true)
    run:hold(0.5, {})
    expect.near(expect_free(run), wanted, 0.25)
  end
end)

test("a reload leaves the player in a room whose faces are turned outward", function()
  local room = box("room", { -8, 0, -8 }, { 8, 4, 8 }) .. box("-spawn", { 0, 0, 0 }, { 1, 1, 1 })
  local run, path = start("a.obj", room)
  scratch.write(path, room .. "# saved again\n")
  expect.equal(run.game:reload(), true)
  expect.near(run.player.position, { 0.5, 0, 0.5 }, 0.01)
end)
