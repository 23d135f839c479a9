-- Runs test files: gait run tests/run.lua FILE... [WORD]
-- A file gets `test` and `expect` as its arguments. With a WORD, only tests whose name holds it run.
-- The status is 1 if any failed, or else 77 if any was skipped: see support/needs.lua.
local here = arg[0]:match("^(.*)[/\\]") or "."
package.path = ("%s/?.lua;%s/../scripts/?.lua;%s"):format(here, here, package.path)
local expect = require("support.expect")
local process = require("support.process")
local scratch = require("support.scratch")

local function refuse_shell()
  error("a test may not start a shell; use support/process.lua", 2)
end
io.popen, os.execute = refuse_shell, refuse_shell -- luacheck: ignore 122

-- On Windows the C library's rename replaces no file, and editors use the call that does.
if package.config:sub(1, 1) == "\\" then
  os.rename = function(from, to) -- luacheck: ignore 122
    return require("luv").fs_rename(from, to)
  end
end

local files, word = {}, ""
for _, argument in ipairs(arg) do
  if argument:match("%.lua$") then
    table.insert(files, argument)
  else
    word = argument
  end
end

local passed, failed, skipped = 0, 0, 0

local function test(name, body)
  if not name:find(word, 1, true) then return end
  local ok, message = xpcall(body, debug.traceback)
  collectgarbage()
  process.end_all()
  scratch.remove_all()
  if ok then
    passed = passed + 1
  elseif type(message) == "table" and message.lacks then
    skipped = skipped + 1
    print(("SKIP %s: this system lacks %s"):format(name, message.lacks))
  else
    failed = failed + 1
    print(("FAIL %s\n  %s"):format(name, (tostring(message):gsub("%s*%[C%]: in function 'xpcall'.*", ""))))
  end
end

for _, file in ipairs(files) do
  assert(loadfile(file))(test, expect)
end
print(("%d passed, %d failed, %d skipped"):format(passed, failed, skipped))
if failed > 0 or passed + skipped == 0 then os.exit(1, true) end
os.exit(skipped > 0 and 77 or 0, true)
