-- An output option replaces only an earlier output.
local test, expect = ...
local needs = require("support.needs")
local process = require("support.process")
local scratch = require("support.scratch")
local lfs = require("lfs")

local function play(folder, line)
  local words = { folder = folder, env = { XDG_CONFIG_HOME = folder .. "/config", LP_NUM_THREADS = "0" } }
  if not line:find("--level", 1, true) and not line:find("^replay") then line = line .. " --level flat" end
  for word in (line .. " --frames 2 --size 64x64 --quality low"):gmatch("%S+") do
    table.insert(words, word)
  end
  return process.gait(words)
end

local function expect_refusal(folder, line, file, cause)
  local before = scratch.read(folder .. "/" .. file)
  local run = play(folder, line)
  expect.equal(run.status, 1, "the status of " .. line)
  expect.contains(run.err, cause)
  expect.that(scratch.read(folder .. "/" .. file) == before, line .. " changed " .. file)
end

local OPTIONS = { "--record", "--trace", "--screenshot" }

test("a file of another kind is left alone, and so are the run's other outputs", function()
  local folder = scratch.folder { ["town.blend"] = "work", ["town.bin"] = "work", notes = "work" }
  for _, option in ipairs(OPTIONS) do
    for _, file in ipairs { "town.blend", "town.bin", "notes" } do
      expect_refusal(folder, option .. " " .. file, file, file .. ": this file is not a")
    end
  end
  scratch.write(folder .. "/kept.csv", "old")
  expect_refusal(folder, "--trace kept.csv --screenshot notes", "kept.csv", "notes: ")
end)

test("a link is judged by the file that it leads to", function()
  local folder = scratch.folder { ["town.blend"] = "work" }
  for _, link in ipairs { "a.png", "a.svg" } do
    scratch.link("town.blend", folder .. "/" .. link)
  end
  expect_refusal(folder, "--screenshot a.png", "town.blend", "not a PNG picture")
  expect.equal(process.gait({ "measure", "simple", "--svg", "a.svg", folder = folder }).status, 1)
  expect.equal(scratch.read(folder .. "/town.blend"), "work")
end)

test("an earlier output is replaced whatever its name, and so is an empty file", function()
  local folder = scratch.folder { a = "", b = "", c = "" }
  for _ = 1, 2 do
    local run = play(folder, "--record a --trace b --screenshot c")
    expect.equal(run.status, 0, run.err)
  end
  expect_refusal(folder, "--trace c", "c", "not a trace")
  expect_refusal(folder, "--screenshot a", "a", "not a PNG")
  expect_refusal(folder, "--record b", "b", "not a recording")
end)

test("two outputs cannot share a file", function()
  local folder = scratch.folder()
  local run = play(folder, "--trace out --screenshot ./out")
  expect.equal(run.status, 2)
  expect.contains(run.err, "two outputs")
  expect.equal(#scratch.list(folder), 0, "the number of files")
end)

test("the ghost and the textures of a level or a figure are left alone", function()
  local folder = scratch.folder {
    ["yard.obj"] = "mtllib yard.mtl\nusemtl wall\nv -9 0 -9\nv -9 0 9\nv 9 1 9\nvt 0 0\nf 1/1 2/1 3/1\n",
    ["yard.mtl"] = "newmtl wall\nmap_Kd wall.png\n",
    ["worn.lua"] = 'return { camera = "orbit", model = "yard.obj", tick = function() end }',
  }
  expect.equal(play(folder, "--record best.gaitrec --screenshot wall.png").status, 0)
  expect_refusal(folder, "--ghost best.gaitrec --record ./best.gaitrec", "best.gaitrec", "this run reads")
  for _, line in ipairs { "--level yard.obj", "explorer --model yard.obj", "worn.lua" } do
    expect_refusal(folder, line .. " --screenshot wall.png", "wall.png", "this run reads")
  end
end)

test("what a killed save left is cleared by the next save or game there, and nothing else is", function()
  needs("processes")
  -- No system gives out so high a process number.
  local running = (".gait-%d-"):format(require("luv").os_getpid())
  local left, being_written, old = ".gait-999999999-0.tmp", running .. "0.tmp", running .. "1.tmp"
  local users = ".gait-my-notes.tmp"
  local folder = scratch.folder()
  for _, where in ipairs { "/", "/shots/" } do
    for _, name in ipairs { left, being_written, users, old } do
      lfs.mkdir(folder .. where)
      scratch.write(folder .. where .. name, "half")
    end
    lfs.touch(folder .. where .. old, os.time() - 3600)
  end
  expect.equal(play(folder, "--screenshot shots/a.png").status, 0)
  for _, where in ipairs { "/", "/shots/" } do
    for name, stays in pairs {
      [left] = false,
      [old] = false,
      [being_written] = true,
      [users] = true,
    } do
      expect.equal(lfs.attributes(folder .. where .. name) ~= nil, stays, where .. name)
    end
  end
end)
