-- Simple: the least a style can be. `simple_move` brings its own gravity, so there is no jump.
local style = { name = "my_simple", about = "Walks and falls. The one to read first." } ---@type gait.Style

style.params = gait.params {
  "Walking",
  { "walk_speed", 6, min = 0, max = 20, unit = "m/s", tip = "Speed on the ground and in the air." },
}

function style.tick(player, input, dt)
  local thrown = player.state.thrown or vec3.zero
  if thrown ~= vec3.zero then player:move(thrown * dt) end
  local grounded = player:simple_move(input:wish() * style.params.walk_speed, dt)
  if grounded then player.state.thrown = thrown:flat():move_toward(vec3.zero, 30 * dt) end
end

-- A jump pad throws the player until they land, and they skid to a stop.
function style.on_launch(player, velocity)
  player.state.thrown = velocity
end

return style
