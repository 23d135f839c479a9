-- Runs Lua text as part of a style, where the sandbox applies.
local scratch = require("support.scratch")

local sandboxed = {}

-- Plays one tick whose body is `code`, which starts on the file's first line. `files` go beside it.
-- Returns the game and the style's path.
function sandboxed.tick(code, files)
  files = files or {}
  files["mine.lua"] = ("return { tick = function(player, input, dt) %s\nend }"):format(code)
  local path = scratch.folder(files) .. "/mine.lua"
  local game = gait.game { style = path, level = "flat" }
  game:tick {}
  return game, path
end

-- What `code` returns. An error in it is raised.
function sandboxed.result(code, files)
  local game = sandboxed.tick(("player.state.result = (function() %s\nend)()"):format(code), files)
  if game.error then error(game.error, 2) end
  return game.player.state.result
end

return sandboxed
