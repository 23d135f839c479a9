-- Calls that spare a tick some vectors must give the very numbers that those vectors would.
local test, expect = ...
local helpers = require("game.helpers")
local style, level = helpers.style, helpers.level

-- The player after 30 ticks of `code`, tilted, on a ramp.
local function play(code)
  local game = helpers.game {
    ["style.lua"] = style("player:set_up(vec3(0.2, 1, 0.1)) local climb = -0.07 " .. code),
    ["level.lua"] = level("world:ramp { center = { 0, 1, -10 }, size = { 20, 2, 19 } }"),
  }
  helpers.run(game, 30, { move_y = 1, yaw = 33 })
  return game.player
end

test("move_along", function()
  expect.equal(
    play("player:move_along(input:wish() * 5.3, dt, climb)").position,
    play("player:move(input:wish() * 5.3 * dt + player.up * climb)").position
  )
end)

test("wish with a speed", function()
  local state = play("state.short, state.long = input:wish(5.3), input:wish() * 5.3").state
  expect.equal(state.short, state.long)
  expect.near(state.short:length(), 5.3, 1e-12)
end)

test("the flatness that probe_down gives", function()
  local player = play([[player:move_along(input:wish(5.3), dt, climb)
    state.normal, state.distance, state.flatness = player:probe_down(1)]])
  expect.near(player.state.normal, vec3(0, 19, 2):normalized(), 1e-6)
  expect.equal(player.state.flatness, player.state.normal:dot(player.up))
end)
