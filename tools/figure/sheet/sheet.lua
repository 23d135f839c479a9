-- A contact sheet of the figure's clips: build/gait tools/figure/sheet/poser.lua
local palette = require("lib.palette")

local ACROSS, WIDTH, HEIGHT = 7, 2.1, 2.6

-- stylua: ignore
local MOMENTS = {
  { "idle", 0 }, { "walk", 0 }, { "run", 0.3 }, { "crouch", 0 }, { "crouch_walk", 0 }, { "roll", 0.6 }, { "slide", 0 },
  { "jump", 1 }, { "air_jump", 0.2 }, { "fall", 0.25 }, { "land", 0.25 }, { "dash", 0 }, { "glide", 0 }, { "grapple", 0 },
  { "hang", 0 }, { "shimmy", 0.2 }, { "climb", 0.78 }, { "ladder", 0 }, { "wall_slide", 0 }, { "swim", 0.8 },
  { "tread_water", 0.25 },
}

---@type gait.Level
local level = { spawn = vec3(WIDTH * (ACROSS - 1) / 2, -HEIGHT + 0.8, -3) }

function level.build(world)
  for i, moment in ipairs(MOMENTS) do
    local row, column = math.floor((i - 1) / ACROSS), (i - 1) % ACROSS
    local feet = vec3(column * WIDTH, -row * HEIGHT, 0)
    world:cylinder { center = feet - vec3.up * 0.04, radius = 0.7, height = 0.08, color = palette.floor }
    world:label { position = feet + vec3(0, -0.25, 1), text = moment[1], size = 0.24 }
    world:actor { style = "poser.lua", position = feet, data = { clip = moment[1], phase = moment[2] } }
  end
end

return level
