-- Every bundled style gives the same states with rewinds and edits as in a straight run, in any process or build.
local test, expect = ...
local helpers = require("game.helpers")
local scratch = require("support.scratch")
local shell = require("support.shell")
local wander = require("game.wander")

local styles, last_hashes = helpers.bundled_styles(), {}

for _, style in ipairs(styles) do
  test(style .. " is the same after detours, and from its recording", function()
    local straight <close>, wanted = wander(style)
    local roundabout <close>, hashes = wander(style, true)
    for tick, hash in ipairs(wanted) do
      expect.equal(hashes[tick], hash, "the hash at tick " .. tick)
    end
    table.insert(last_hashes, ("%s\t%s\n"):format(style, straight:hash()))

    local path = scratch.folder() .. "/run.gaitrec"
    roundabout:save(path)
    local replay <close> = gait.replay(path)
    for _ = 1, straight.ticks do
      assert(replay:tick())
    end
    expect.equal(replay:hash(), straight:hash())
  end)
end

-- `./dev test` makes the optimised build first, so the debug build's run is compared with that.
test("a new process agrees, and so does the optimised build if this is another", function()
  expect.at_least(#styles, 8)
  local other = shell.program:match("^(.*)/sanitize/gait$")
  other = other and other .. "/gait"
  local same_age = other and shell.run(("test -z \"$(find runtime -newer %s -name '*.[ch]' 2>&1)\""):format(shell.quote(other)))
  local program = same_age and same_age.status == 0 and other or shell.program
  local result = shell.run(("%s run tests/game/wander.lua %s"):format(shell.quote(program), table.concat(styles, " ")))
  expect.equal(result.err, "")
  expect.equal(result.out, table.concat(last_hashes))
end)
