-- Every Lua example in the manual runs.
local test = ...
local examples = require("docs.examples")

for _, page in ipairs(examples.pages(".")) do
  examples.test_page(test, page)
end
