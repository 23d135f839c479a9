-- A jump set by its height and its time to the apex. Releasing jump early makes it lower, and it has coyote time and
-- a jump buffer. The style's own gravity handles the fall.
local jump_buffer = require("lib.jump_buffer")
local leap = require("lib.leap")
local timer = require("lib.timer")

--- Notes how long coyote time lasts, and moves its deadline to match. A parameter can be slow to read, so this is
--- not done on every tick.
---@param state table
---@param params gait.Params
---@param dt number
---@return number seconds
local function update_coyote(state, params, dt)
  local span = timer.deadline(params.jump_coyote, dt, 0)
  if state.coyote then state.coyote = state.coyote + (span - (state.coyote_span or span)) end
  state.coyote_span = span
  return span
end

---@type gait.Move
return {
  name = "jump",
  animation = "jump",
  overlay = true,
  priority = 40,
  interrupted_by = true,
  -- stylua: ignore
  params = {
    "Jump",
    { "jump_height", 1.5,  min = 0,    max = 10,  unit = "m", tip = "How far the feet rise while jump is held." },
    { "jump_time",   0.38, min = 0.05, max = 2,   unit = "s", tip = "From the take-off to the apex." },
    { "jump_cut",    0.5,  min = 0,    max = 1,   unit = "×", tip = "The upward speed that is kept on letting go." },
    { "jump_coyote", 0.12, min = 0,    max = 0.5, unit = "s", tip = "How late past a ledge a jump still counts." },
    { "jump_buffer", 0.12, min = 0,    max = 0.5, unit = "s", tip = "How early before landing a jump still counts." },
    { "jump_inherits", true, tip = "A jump takes a moving platform's velocity along." },
  },

  can_start = function(player, input, dt, params)
    local state = player.state
    local grounded = player.grounded and state.rise <= 0
    if grounded then state.coyote = gait.time() + (state.coyote_span or update_coyote(state, params, dt)) end
    if not (state.jump_buffer or input:pressed("jump")) then return false end

    update_coyote(state, params, dt)
    local possible = grounded or not state.jumping and timer.before(state.coyote)
    return jump_buffer(player, input, possible, params.jump_buffer, dt)
  end,

  start = function(player, _, _, params, own)
    leap.start(player, own, params.jump_height, params.jump_time, params.jump_inherits)
    own.cut = params.jump_cut
  end,

  tick = function(player, input, _, _, own)
    return leap.tick(player, input, own)
  end,
}
