-- The runner and its support modules, on which every other test's verdict rests.
local test, expect = ...
local process = require("support.process")
local scratch = require("support.scratch")

local function run_tests(source, lacks)
  local file = scratch.file("a_test.lua", "local test = ... " .. source)
  return process.gait { "run", "tests/run.lua", file, env = { GAIT_TEST_LACKS = lacks or false } }
end

local STARTS = [[test("starts", function() require("support.process").gait { "--version" } end) ]]

test("a test that needs what the system lacks is skipped by name, and hides no failure", function()
  local skipped = run_tests(STARTS .. "test('plain', function() end)", "links,processes")
  expect.equal(skipped.out, "SKIP starts: this system lacks processes\n1 passed, 0 failed, 1 skipped\n")
  expect.equal(skipped.status, 77)
  expect.equal(run_tests(STARTS .. "test('bad', error)", "processes").status, 1)
  expect.equal(run_tests(STARTS, "links").status, 0)
  expect.equal(run_tests("").status, 1)
end)

test("a test that starts nothing does not load libuv", function()
  local source = [[test("files", function()
    require("support.scratch").file("a/b.txt", "c")
    assert(not package.loaded.luv)
  end)]]
  expect.equal(run_tests(source).status, 0)
end)

test("words reach a program as they are, and all its output comes back", function()
  local script =
    "io.write(table.concat(arg, '|'), os.getenv('WORD')) io.stderr:write(('e'):rep(300000)) os.exit(3)"
  local folder = scratch.folder { ["a.lua"] = script }
  local result =
    process.gait { "run", "a.lua", "$HOME", "a 'b\"", "", "*", folder = folder, env = { WORD = ";" } }
  expect.equal(result.out, "$HOME|a 'b\"||*;")
  expect.equal(#result.err, 300000)
  expect.equal(result.status, 3)
end)

test("a program that is missing, or outlasts its time, fails the test", function()
  local endless = process.start_gait { "run", scratch.file("a.lua", "while true do end"), seconds = 0.1 }
  expect.error(function()
    endless:wait()
  end, "did not end in 0.1 s")
  expect.equal(endless.status, 137)
  expect.error(function()
    process.run { scratch.folder() .. "/missing" }
  end, "cannot start", "missing")
end)

test("removing a folder does not follow its links", function()
  local kept, folder = scratch.folder { ["a.txt"] = "a" }, scratch.folder()
  scratch.link(kept, folder .. "/link")
  scratch.remove(folder)
  expect.equal(scratch.read(kept .. "/a.txt"), "a")
  expect.equal(io.open(folder), nil)
end)
