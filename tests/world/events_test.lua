local test, expect = ...
local yard = require("world.yard")

local DT = 1 / 60

local function zone(world, name, x, width)
  return world:box { name = name, center = { x, 1, 0 }, size = { width or 2, 4, 4 }, trigger = true }
end

-- A character that logs all it hears, and a function that steps and gives that step's lines.
local function listener(world, word)
  local ch = world:character { name = "hero" }
  local log = yard.listen(ch, {})
  return ch, function()
    world:step(DT)
    return yard.take(log, word)
  end, log
end

test("a trigger's enter, stay and exit come once each, to both sides", function()
  local world = gait.world()
  local ch, step, log = listener(world)
  yard.listen(zone(world, "zone", 5), log, "zone: ")
  expect.equal(step(), "")
  ch:move { 4, 0, 0 }
  ch:move { 1, 0, 0 }
  expect.equal(step(), "trigger enter zone, zone: trigger enter hero")
  expect.equal(step(), "trigger stay zone, zone: trigger stay hero")
  ch:move { 5, 0, 0 }
  expect.equal(step(), "trigger exit zone, zone: trigger exit hero")
  expect.equal(step(), "")
end)

test("a fast move crosses thin triggers in the order that it meets them", function()
  for _, method in ipairs { "move", "translate" } do
    local world = gait.world()
    local ch, step = listener(world)
    zone(world, "end", 100)
    zone(world, "far", 60, 0)
    local near = yard.sheet(world, 30)
    near.name, near.trigger = "near", true
    zone(world, "start", 0)
    step()
    ch[method](ch, { 100, 0, 0 })
    expect.equal(
      step(),
      "trigger exit start, trigger enter near, trigger exit near, "
        .. "trigger enter far, trigger exit far, trigger enter end"
    )
  end
end)

test("a move that slides round a trigger does not fire it", function()
  local world = yard.floor()
  local ch, step = listener(world, "trigger")
  world:box { center = { 2.5, 1, 0 }, size = { 1, 2, 99 } }
  world:sphere { center = { 0.8, 1, 5 }, radius = 0.2, trigger = true }
  ch:move { 20, 0, 10 }
  expect.equal(step(), "")
end)

test("a teleport leaves and enters, but crosses nothing", function()
  local world = gait.world()
  local ch, step = listener(world)
  zone(world, "from", 0)
  zone(world, "between", 10)
  zone(world, "to", 20)
  expect.equal(step(), "trigger enter from")
  ch:teleport { 20, 0, 0 }
  expect.equal(step(), "trigger exit from, trigger enter to")
end)

test(
  "a trigger that comes to a standing character or a sleeping body is entered, however it comes",
  function()
    local ARRIVALS = {
      made = function(world)
        zone(world, "zone", 0, 6)
      end,
      teleported = function(_, far)
        far:teleport { 0, 1, 0 }
      end,
      moved = function(_, far)
        far:move_to { 0, 1, 0 }
      end,
      switched_on = function(_, _, ghost)
        ghost.trigger, ghost.solid = true, true
      end,
    }
    for how, arrive in pairs(ARRIVALS) do
      local world = yard.floor()
      local far = zone(world, "zone", 50, 6)
      local ghost = world:box { name = "zone", center = { 0, 1, 0 }, size = { 6, 4, 4 }, solid = false }
      far.kinematic = true
      local _, step, log = listener(world, "trigger")
      local crate = yard.crate(world, 2, 0.5, 0)
      yard.listen(crate, log, "crate: ")
      yard.run(world, 1)
      expect.equal(crate.sleeping, true)
      expect.equal(step(), "")
      arrive(world, far, ghost)
      expect.equal(step(), "trigger enter zone, crate: trigger enter zone", "what is heard of one " .. how)
    end
  end
)

test("destroying or switching off what is touched gives one exit", function()
  local world, floor = yard.floor()
  local ch, step = listener(world)
  local doomed, switched = zone(world, "doomed", 0), zone(world, "switched", 0)
  ch:move { 0, -1, 0 }
  expect.equal(step(), "collision enter floor, trigger enter doomed, trigger enter switched")
  floor:destroy()
  doomed:destroy()
  zone(world, "heir", 0)
  switched.trigger = false
  expect.equal(step(), "collision exit floor, trigger exit doomed, trigger exit switched, trigger enter heir")
  expect.equal(step(), "trigger stay heir")
end)

test("a trigger hears the exit of a visitor that is destroyed, as the same value", function()
  local world = gait.world()
  local inside = {}
  local sensor = zone(world, "sensor", 0)
  function sensor.on_trigger_enter(_, other)
    inside[other] = other.name
  end
  function sensor.on_trigger_exit(_, other)
    inside[other] = other.name .. (other.alive and " left" or " died with " .. other.data.coins)
  end
  world:character({ name = "hero", data = { coins = 3 } }):destroy(2 * DT)
  world:step(DT)
  collectgarbage()
  world:step(DT)
  expect.equal(select(2, next(inside)), "hero died with 3")
  expect.equal(next(inside, (next(inside))), nil)
end)

test("a collision lasts while the two rest together, moving or not", function()
  local world = yard.floor()
  local ch, step = listener(world, "wall")
  world:box { name = "wall", center = { 2.5, 1, 0 }, size = { 1, 2, 9 } }
  ch:move { 5, -0.1, 0 }
  ch:move { 5, -0.1, 0 }
  expect.equal(step(), "collision enter wall")
  expect.equal(step(), "collision stay wall")
  ch:move { 0, 0, 1 }
  expect.equal(step(), "collision stay wall")
  ch:move { -0.1, 0, 0 }
  expect.equal(step(), "collision exit wall")
end)

test("two characters that walk into each other have one collision", function()
  local world = gait.world()
  local ch, step, log = listener(world)
  local rival = world:character { name = "rival", position = { 2, 0, 0 } }
  yard.listen(rival, log, "rival: ")
  ch:move { 5, 0, 0 }
  rival:move { -5, 0, 0 }
  expect.equal(step(), "rival: collision enter hero, collision enter rival")
end)

test("on_hit gets each hit of each move", function()
  local world, floor = yard.floor()
  local wall = world:box { center = { 2.5, 1, 0 }, size = { 1, 2, 9 } }
  local hits = {}
  local ch = world:character {
    position = { 0, 0.5, 0 },
    on_hit = function(_, hit)
      table.insert(hits, hit)
    end,
  }
  ch:move { 5, 0, 0 }
  ch:move { 0, -1, 0 }
  world:step(DT)
  world:step(DT)
  expect.equal(#hits, 2)
  expect.that(hits[1].collider == wall and hits[1].below == false, "the first hit is not the wall")
  expect.near(hits[1].direction, vec3.right, 1e-9)
  expect.that(hits[2].collider == floor and hits[2].below, "the second hit is not the floor")
end)

test("a move made in on_hit does not call it again", function()
  local world, calls = yard.floor(), 0
  local ch = world:character {
    on_hit = function(self)
      calls = calls + 1
      self:move { 1, -1, 0 }
    end,
  }
  for step = 1, 2 do
    ch:move { 0, -1, 0 }
    world:step(DT)
    expect.equal(calls, step)
  end
  expect.near(ch.position, { 2, 0, 0 }, 1e-6)
end)

test("a callback may destroy its collider, the other, and make new ones", function()
  local world = gait.world()
  local ch, step = listener(world)
  local second = world:character {}
  local taken = 0
  zone(world, "coin", 0).on_trigger_enter = function(coin)
    taken = taken + 1
    coin:destroy()
    second:destroy()
    for i = 1, 100 do
      zone(world, "spark", 100 * i).on_trigger_enter = error
    end
  end
  expect.equal(step(), "trigger enter coin")
  expect.equal(step(), "trigger exit coin")
  expect.that(taken == 1 and ch.alive, "the coin was taken twice")
end)

test("an error in a callback comes out of step, and loses no other event", function()
  local world = gait.world()
  local _, step = listener(world)
  zone(world, "faulty", 0).on_trigger_enter = function()
    error("oops")
  end
  zone(world, "sound", 0)
  expect.error(step, "oops")
  expect.equal(step(), "trigger enter faulty, trigger enter sound, trigger stay faulty, trigger stay sound")
end)

test("whoever starts to listen gets an enter for what it already touches", function()
  local world, floor = yard.floor()
  local crate = yard.crate(world, 0, 0.5, 0)
  yard.listen(zone(world, "zone", 0), {})
  yard.run(world, 1)
  expect.equal(crate.sleeping, true)
  local log = yard.listen(crate, {})
  yard.listen(floor, log, "floor: ")
  world:step(DT)
  expect.equal(yard.take(log), "floor: collision enter crate, collision enter floor, trigger enter zone")
end)

test("a trigger's filter chooses its visitors, and an attached one ignores its carrier", function()
  local world, log = gait.world(), {}
  world.gravity = 0
  local ch = world:character { name = "hero" }
  world:sphere { name = "ball", center = { 1, 1, 0 }, radius = 0.2, mass = 1 }
  local gate, aura = zone(world, "gate", 0), zone(world, "aura", 0)
  gate.filter = { layers = { "player" } }
  ch:attach(aura)
  yard.listen(gate, log, "gate: ")
  yard.listen(aura, log, "aura: ")
  world:step(DT)
  expect.equal(yard.take(log), "gate: trigger enter hero, aura: trigger enter ball")
end)

for _, rate in ipairs(yard.RATES) do
  test(("a bullet reports the triggers and the target on its way at %d Hz"):format(rate), function()
    local world = gait.world()
    world.gravity = 0
    zone(world, "beam", 10, 0)
    local target = world:box { name = "target", center = { 20, 1, 0 }, size = { 0.02, 1, 1 } }
    local bullet = world:sphere {
      name = "bullet",
      center = { 0, 1, 0 },
      radius = 0.05,
      mass = 0.1,
      bounce = 0.1,
      velocity = { 100, 0, 0 },
    }
    local log = yard.listen(target, yard.listen(bullet, {}), "target: ")
    yard.run(world, 0.5, rate)
    expect.equal(
      yard.take(log, " e"),
      "trigger enter beam, trigger exit beam, target: collision enter bullet, collision enter target, "
        .. "target: collision exit bullet, collision exit target"
    )
  end)

  test(("a crate that lands and sleeps enters once and never exits at %d Hz"):format(rate), function()
    local world = yard.floor()
    local crate = yard.crate(world, 0, 1, 0)
    local log = yard.listen(crate, {})
    yard.run(world, 2, rate)
    expect.equal(crate.sleeping, true)
    expect.equal(yard.take(log, " e"), "collision enter floor")
    world:step(1 / rate)
    expect.equal(yard.take(log), "collision stay floor")
  end)
end

test("under random moves, teleports and destruction, every touch goes enter, stay, exit", function()
  math.randomseed(4)
  local world = yard.floor()
  local open, things, count, tick = {}, {}, 0, 0
  local function somewhere()
    return vec3(math.random() * 10, 0.5 + math.random() * 2, math.random() * 10)
  end
  local function listen(thing)
    open[thing] = { trigger = {}, collision = {} }
    for kind, touches in pairs(open[thing]) do
      for phase, was_open in pairs { enter = false, stay = true, exit = true } do
        thing[("on_%s_%s"):format(kind, phase)] = function(self, other)
          expect.equal(touches[other] ~= nil, was_open, "being in touch at " .. kind .. " " .. phase)
          if phase == "stay" then expect.equal(touches[other], tick - 1, "the tick of the last event") end
          touches[other] = phase ~= "exit" and tick or nil
          count = count + 1
          local victim = ({ self, other })[math.random(400)]
          if victim and victim.alive and open[victim] then victim:destroy() end
        end
      end
    end
    return thing
  end
  local function make(i)
    if i <= 6 then return world:character { position = somewhere() } end
    if i <= 12 then return world:sphere { center = somewhere(), radius = 0.4, mass = 1 } end
    return world:box { center = somewhere(), size = { math.random() * 2, 2, 2 }, trigger = i <= 18 }
  end

  for _ = 1, 600 do
    tick = tick + 1
    for i = 1, 22 do
      if not (things[i] and things[i].alive) then things[i] = listen(make(i)) end
      local way = (somewhere() - things[i].position) * math.random() ^ 4
      if math.random(100) == 1 then things[i]:teleport(somewhere()) end
      if i <= 6 then things[i]:move(way - vec3.up) end
      if things[i].mass then things[i]:impulse(way * 0.3) end
    end
    world:step(DT)
  end
  expect.at_least(count, 5000)

  for i, thing in ipairs(things) do
    if thing.alive then thing:teleport { 1000 * i, 100, 0 } end
  end
  for _ = 1, 2 do
    tick = tick + 1
    world:step(DT)
  end
  for thing, touches in pairs(open) do
    expect.that(
      not thing.alive or not (next(touches.trigger) or next(touches.collision)),
      "an exit is missing"
    )
  end
end)
