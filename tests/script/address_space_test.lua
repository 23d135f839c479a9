local test, expect = ...
local needs = require("support.needs")
local process = require("support.process")
local scratch = require("support.scratch")

test("a hundred small games fit in 4 GB of address space", function()
  needs("small_address_space")
  local program = scratch.file(
    "hundred.lua",
    [[local games = {}
      for i = 1, 100 do games[i] = gait.game { style = "classic", level = "flat" } end
      for _ = 1, 120 do
        for _, game in ipairs(games) do
          game:tick { move_y = 1 }
          game:frame {}
          assert(not game.error, game.error)
        end
      end
      print(#games .. " games played")]]
  )
  local result = process.gait { "run", program, address_bytes = 4 << 30 }
  expect.equal(result.err, "")
  expect.contains(result.out, "100 games played")
end)
