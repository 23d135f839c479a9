-- Every Lua example in the manual runs, and every link leads somewhere.
local test, expect = ...
local examples = require("docs.examples")
local lfs = require("lfs")
local scratch = require("support.scratch")

for _, page in ipairs(examples.pages(".")) do
  examples.test_page(test, page)

  test(page .. " links only to what exists", function()
    for target in scratch.read(page):gsub("```.-```", ""):gmatch("%]%(([^)#:]+)[)#]") do
      expect.that(lfs.attributes((page:match(".*/") or "") .. target), target .. " is missing")
    end
  end)
end
