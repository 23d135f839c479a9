local test, expect = ...
local process = require("support.process")
local scratch = require("support.scratch")

local function run(source, ...)
  local path = scratch.file("tool.lua", source)
  return process.gait { "run", path, ... }, path
end

test("--help lists the commands, and each has its own", function()
  local help = process.gait { "--help" }
  expect.equal(help.status, 0)
  expect.contains(help.out, "run FILE.lua", "list", "new NAME")
  expect.contains(process.gait({ "new", "--help" }).out, "usage: gait new NAME", "--from STYLE")
  expect.that(process.gait({ "--version" }).out:match("^gait %d+%.%d+%.%d+\n$"))
end)

test("wrong usage exits with 2", function()
  for message, words in pairs {
    ["did you mean `--from`?"] = { "new", "x", "--form=simple" },
    ["--from needs a value"] = { "new", "x", "--from" },
    ["name a Lua file"] = { "run" },
    ["takes no arguments"] = { "list", "x" },
  } do
    local result = process.gait(words)
    expect.equal(result.status, 2)
    expect.equal(result.out, "")
    expect.contains(result.err, message)
  end
end)

test("run passes on its arguments, dashes and all", function()
  local result, path = run("print(arg[0], #arg, ...)", "--help", "a b", "--")
  expect.equal(result.out, path .. "\t3\t--help\ta b\t--\n")
  expect.equal(result.status, 0)
  expect.equal(run("os.exit(7)").status, 7)
end)

test("run finds modules beside the script, and Gait's", function()
  local folder = scratch.folder {
    ["tool.lua"] = "print(require('near'), type(require('lib.motion')))",
    ["near.lua"] = "return 5",
  }
  expect.contains(process.gait({ "run", folder .. "/tool.lua" }).out, "5\ttable")
end)

test("run can require the system's native modules", function()
  local path = scratch.file("tool.lua", "print(require('lfs').attributes(arg[0], 'mode'))")
  expect.equal(process.gait({ "run", path }).out, "file\n")
end)

test("run reports an error with the whole of a long path", function()
  local name = ("long "):rep(20) .. ".lua"
  for source, cause in pairs {
    ["\nlocal x = nil + 1"] = "attempt to perform arithmetic on a nil value",
    ["\nif then"] = "unexpected symbol near 'then'",
    ["\n\u{a0}print(1)"] = "unexpected symbol near '<\\194>': an accent, curly quote or non-breaking space"
      .. " can only be in a string or a comment",
    ["\nerror({})"] = "a table was raised as an error",
    ["\nerror('\\27[2J', 0)"] = "\\x1b[2J",
  } do
    local path = scratch.file(name, source)
    local result = process.gait { "run", path }
    expect.equal(result.status, 1)
    expect.equal(result.err, ("%s:2: %s\n"):format(path, cause))
  end
  expect.equal(process.gait({ "run", "missing.lua" }).status, 1)
end)

test("a script reads the same however it was saved", function()
  local source = "-- é\r\nprint('é😀')\r\nerror('here')"
  local function wide(format)
    return (source:gsub(utf8.charpattern, function(character)
      local code = utf8.codepoint(character)
      if code < 0x10000 or format:find("4") then return format:pack(code) end
      return format:pack(0xd800 + (code - 0x10000) // 1024) .. format:pack(0xdc00 + code % 1024)
    end))
  end
  for _, saved in ipairs {
    source,
    "\xef\xbb\xbf" .. source,
    (source:gsub("\n", "")),
    "#!/usr/bin/env gait " .. source,
    "\xff\xfe" .. wide("<I2"),
    "\xfe\xff" .. wide(">I2"),
    "\xff\xfe\0\0" .. wide("<I4"),
  } do
    local result, path = run(saved)
    expect.equal(result.out, "é😀\n")
    expect.equal(result.err, path .. ":3: here\n")
  end
end)
