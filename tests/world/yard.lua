-- Small worlds for the tests beside this file.
local yard = {}

yard.RATES = { 30, 60, 240 }

-- A floor at y = 0, of one box.
function yard.floor()
  local world = gait.world()
  return world, world:box { name = "floor", center = { 0, -0.5, 0 }, size = { 400, 1, 400 } }
end

-- A flat or rolling sheet of one-metre cells, `reach` each way.
function yard.terrain(world, reach, height)
  local vertices = {}
  for x = -reach, reach - 1 do
    for z = -reach, reach - 1 do
      for _, corner in ipairs { { 0, 0 }, { 0, 1 }, { 1, 1 }, { 0, 0 }, { 1, 1 }, { 1, 0 } } do
        local u, v = x + corner[1], z + corner[2]
        table.move({ u, height and height(u, v) or 0, v }, 1, 3, #vertices + 1, vertices)
      end
    end
  end
  return world:mesh { vertices = vertices }
end

-- A wall of no thickness across X.
function yard.sheet(world, x, kinematic)
  return world:mesh {
    vertices = { x, -50, -50, x, 50, -50, x, 50, 50, x, -50, 50 },
    triangles = { 1, 2, 3, 1, 3, 4 },
    kinematic = kinematic,
  }
end

function yard.crate(world, x, y, z, mass)
  return world:box { name = "crate", center = { x, y, z }, size = { 1, 1, 1 }, mass = mass or 5 }
end

-- Steps the world. `each(dt, time)` runs before every step, with the time at its end.
function yard.run(world, seconds, rate, each)
  rate = rate or 60
  for tick = 1, math.floor(seconds * rate + 0.5) do
    if each then each(1 / rate, tick / rate) end
    world:step(1 / rate)
  end
end

-- Gives a collider callbacks that add "trigger enter NAME" and the like to a log.
function yard.listen(collider, log, prefix)
  for _, kind in ipairs { "trigger", "collision" } do
    for _, phase in ipairs { "enter", "stay", "exit" } do
      collider[("on_%s_%s"):format(kind, phase)] = function(_, other)
        table.insert(log, ("%s%s %s %s"):format(prefix or "", kind, phase, other.name))
      end
    end
  end
  return log
end

-- Empties a log, and returns the lines that hold `word`, joined.
function yard.take(log, word)
  local lines = {}
  for i, line in ipairs(log) do
    if line:find(word or "", 1, true) then table.insert(lines, line) end
    log[i] = nil
  end
  return table.concat(lines, ", ")
end

return yard
