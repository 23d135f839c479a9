-- Checks whose failure says what was measured.
local expect = {}

local function fail(what, got, wanted)
  error(("%s is %.4f, wanted %s"):format(what, got, wanted), 0)
end

function expect.near(what, got, wanted, tolerance)
  local holds = math.abs(got - wanted) <= tolerance
  if not holds then fail(what, got, ("%.4f ± %g"):format(wanted, tolerance)) end
end

function expect.at_most(what, got, limit)
  local holds = got <= limit
  if not holds then fail(what, got, ("at most %g"):format(limit)) end
end

function expect.at_least(what, got, limit)
  local holds = got >= limit
  if not holds then fail(what, got, ("at least %g"):format(limit)) end
end

function expect.that(holds, complaint)
  if not holds then error(complaint, 0) end
end

-- The walk was never slowed, sped up or airborne.
function expect.smooth(run)
  expect.at_least("the slowest tick's share of the speed", run.slowest, 0.97)
  expect.at_most("the fastest tick's share of the speed", run.fastest, 1.03)
  expect.at_most("ticks in the air", run.airborne, 0)
end

-- The character stayed where it was: no jitter, no creep.
function expect.still(run)
  expect.at_most("travel while it should be still", run.travel, 0.002)
  expect.at_most("ticks in the air", run.airborne, 0)
end

return expect
