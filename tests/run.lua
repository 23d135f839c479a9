-- Runs test files: gait run tests/run.lua FILE... [WORD]
-- A file gets `test` and `expect` as its arguments. With a WORD, only tests whose name holds it run.
local here = arg[0]:match("^(.*)/") or "."
package.path = ("%s/?.lua;%s/../scripts/?.lua;%s"):format(here, here, package.path)
local expect = require("support.expect")
local scratch = require("support.scratch")

local files, word = {}, ""
for _, argument in ipairs(arg) do
  if argument:match("%.lua$") then
    table.insert(files, argument)
  else
    word = argument
  end
end

local passed, failed = 0, 0

local function test(name, body)
  if not name:find(word, 1, true) then return end
  local ok, message = xpcall(body, debug.traceback)
  collectgarbage()
  scratch.remove_all()
  if ok then
    passed = passed + 1
  else
    failed = failed + 1
    print(("FAIL %s\n  %s"):format(name, (tostring(message):gsub("%s*%[C%]: in function 'xpcall'.*", ""))))
  end
end

for _, file in ipairs(files) do
  assert(loadfile(file))(test, expect)
end
print(("%d passed, %d failed"):format(passed, failed))
os.exit(failed == 0 and passed > 0, true)
