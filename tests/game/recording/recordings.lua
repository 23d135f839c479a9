-- Saving, playing and forging recordings, for the tests.
local process = require("support.process")
local scratch = require("support.scratch")

local recordings = {}

local HEADER, CHUNK_HEAD = 16, 33

function recordings.play(path, options)
  local replay = gait.replay(path, options)
  while true do
    local ticked, message = replay:tick()
    if not ticked then return replay, message end
  end
end

function recordings.verify(path, ...)
  return process.gait { "replay", path, "--verify", ... }
end

function recordings.saved(game)
  local path = scratch.folder() .. "/run.gaitrec"
  game:save(path)
  return path
end

local function checksum(bytes)
  local function mix(hash, value)
    hash = (hash ~ value) * 0x9e3779b97f4a7c15 + 1
    return hash ~ (hash >> 29)
  end
  local hash, padded = 0x6761697467616974, bytes .. ("\0"):rep(-#bytes % 8)
  for at = 1, #padded, 8 do
    hash = mix(hash, (string.unpack("<i8", padded, at)))
  end
  return mix(hash, #bytes)
end

-- Writes a recording again with `change` made to its journal, and with checksums that fit.
function recordings.forge(path, change)
  local file, parts, at = scratch.read(path), {}, HEADER + 1
  while at <= #file do
    local size = string.unpack("<i8", file, at + 8)
    table.insert(parts, file:sub(at + CHUNK_HEAD, at + CHUNK_HEAD + size - 1))
    at = at + CHUNK_HEAD + size
  end
  local journal = change(table.concat(parts))
  local head = string.pack("<i8i8Bi8", 0, #journal, 1, checksum(journal))
  scratch.write(path, file:sub(1, HEADER) .. head .. string.pack("<i8", checksum(head)) .. journal)
end

return recordings
