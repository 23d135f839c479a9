-- `gait replay --video` films a recording.
local test, expect = ...
local needs = require("support.needs")
local process = require("support.process")
local scratch = require("support.scratch")

-- Half a second of walking and turning.
local function folder_with_recording()
  local folder = scratch.folder()
  local game = gait.game { style = "classic", level = "flat" }
  for tick = 1, 30 do
    game:tick { move_y = 1, yaw = tick * 4 }
  end
  game:save(folder .. "/run.gaitrec")
  return folder
end

local function film(folder, out, env)
  local words = { "replay", "run.gaitrec", "--size", "97x65", "--quality", "low", "--video=" .. out }
  words.folder, words.env = folder, env
  return process.gait(words)
end

local function frames_of(path)
  local words = { "ffmpeg", "-v", "error", "-i", "file:" .. path, "-f", "rawvideo", "-pix_fmt", "rgb24", "-" }
  local bytes, frames, size = process.run(words).out, {}, 98 * 66 * 3
  for start = 1, #bytes, size do
    table.insert(frames, bytes:sub(start, start + size - 1))
  end
  return frames
end

test("it has a frame for each sixtieth of a second, whatever its name", function()
  needs("ffmpeg")
  local folder, name = folder_with_recording(), "-y concat:é $(x) %d.mp4"
  local result = film(folder, name)
  expect.equal(result.status, 0, result.err)
  local frames = frames_of(folder .. "/" .. name)
  expect.near(#frames, 30, 1, "the number of frames")
  expect.that(frames[2] ~= frames[#frames], "nothing moves")
  local red, _, blue = frames[10]:byte(90 * 3 + 1, 90 * 3 + 3)
  expect.at_least(blue - red, 50, "how blue the top is")
  expect.equal(#scratch.list(folder), 2, "the files in the folder")
end)

test("a GIF is a GIF", function()
  needs("ffmpeg")
  local folder = folder_with_recording()
  expect.equal(film(folder, "run.gif").status, 0)
  expect.equal(scratch.read(folder .. "/run.gif"):sub(1, 6), "GIF89a")
end)

test("without ffmpeg it says so, and an earlier film stays", function()
  local folder = folder_with_recording()
  scratch.write(folder .. "/run.mp4", "earlier")
  local result = film(folder, "run.mp4", { PATH = folder })
  expect.equal(result.status, 1)
  expect.contains(result.err, "needs ffmpeg")
  expect.equal(scratch.read(folder .. "/run.mp4"), "earlier")
  expect.equal(#scratch.list(folder), 2, "the files in the folder")
end)

test("a name that is no film's, or a folder that is not there, is refused", function()
  local folder = folder_with_recording()
  local result = film(folder, "run.gaitrec")
  expect.equal(result.status, 2)
  expect.contains(result.err, ".mp4, .webm")
  result = film(folder, "nowhere/run.mp4")
  expect.equal(result.status, 1)
  expect.contains(result.err, "nowhere/run.mp4: cannot be written")
end)
