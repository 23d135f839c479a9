-- What `gait new` tells its user to type.
local test, expect = ...
local process = require("support.process")
local scratch = require("support.scratch")

test("the command that it prints keeps the mod's name as text", function()
  for name, word in pairs {
    plain = "plain",
    ["bob's hop"] = [["bob's hop"]],
    ["$5 hop!"] = "'$5 hop!'",
    ["bob's `hop`"] = [['bob'\''s `hop`']],
  } do
    local result = process.gait { "new", name, folder = scratch.folder() }
    expect.equal(result.out:match("gait play ([^\r\n]*)"), word, result.err)
  end
end)
