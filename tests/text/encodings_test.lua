-- Every text format reads the same however it was saved, and saving into one keeps its encoding.
local test, expect = ...
local files = require("import.files")
local gltf = require("import.gltf")
local scratch = require("support.scratch")

local function wide(format)
  return function(text)
    return (
      text:gsub(utf8.charpattern, function(character)
        local code = utf8.codepoint(character)
        if code < 0x10000 or format:find("4") then return format:pack(code) end
        return format:pack(0xd800 + math.floor((code - 0x10000) / 1024)) .. format:pack(0xdc00 + code % 1024)
      end)
    )
  end
end

local WIDE = {
  ["UTF-16LE"] = wide("<I2"),
  ["UTF-16BE"] = wide(">I2"),
  ["UTF-32LE"] = wide("<I4"),
  ["UTF-32BE"] = wide(">I4"),
}
local MARK = "\u{FEFF}"

-- Each way to save a text that must read like the text itself.
local SAVES = {
  ["UTF-8"] = tostring,
  ["UTF-8 with a mark"] = function(text)
    return MARK .. text
  end,
}
for name, encode in pairs(WIDE) do
  SAVES[name] = function(text)
    return encode(MARK .. text)
  end
end

-- One triangle, in each format.
local MODELS = {
  obj = "# é😀\nv 0 0 0\nv 0 0 1\nv 1.5 0 0\nf 1 2 3\n",
  stl = "solid é\nfacet normal 0 1 0\nouter loop\nvertex 0 0 0\nvertex 0 0 1\nvertex 1.5 0 0\n"
    .. "endloop\nendfacet\nendsolid é\n",
  off = "OFF\n3 1 0\n0 0 0\n0 0 1\n1.5 0 0\n3 0 1 2\n",
  x = "xof 0303txt 0032\nMesh m {\n3;\n0;0;0;,\n0;0;-1;,\n1.5;0;0;;\n1;\n3;0,1,2;;\n}\n",
}
for _, ending in ipairs { "ply", "ac", "dae", "fbx" } do
  MODELS[ending] = scratch.read("tests/text/triangle." .. ending)
end

local STYLE = [[
-- é😀
local params = gait.params { { "speed", 2.5, tip = "très vite" }, { "label", "a" } }
return { params = params, tick = function() end }
]]
local PRESETS = "gait presets 1\n# 😀\n[très]\nspeed = 3.5\n"

local function game_with(style, presets)
  local folder = scratch.folder { ["style.lua"] = style, ["style.presets"] = presets }
  return gait.game { style = folder .. "/style.lua" }, folder .. "/style.lua", folder .. "/style.presets"
end

for name, save in pairs(SAVES) do
  test("every kind of model reads in " .. name, function()
    for ending, text in pairs(MODELS) do
      for _, line_end in ipairs { "\n", "\r\n" } do
        local _, loaded = files.load("level." .. ending, save((text:gsub("\r?\n", line_end))))
        expect.equal(ending .. loaded.triangles, ending .. 1)
        expect.equal(loaded.max, vec3(1.5, 0, 1))
      end
    end
  end)

  test("names outside ASCII survive " .. name, function()
    local box = files.brush({ 0, 0, 0 }, { 32, 32, 32 })
    for ending, text in pairs {
      obj = files.obj_box("é😀", { 0, 0, 0 }, { 1, 1, 1 }),
      map = files.entity("func_wall", { targetname = "é😀" }, box),
      gltf = gltf.text(gltf.document { { name = "é😀", mesh = 0 } }),
    } do
      local _, loaded = files.load("level." .. ending, save(text))
      expect.equal(files.names(loaded.colliders), "é😀")
    end
  end)

  test("a material file reads in " .. name .. ", with its lines counted", function()
    local beside = { ["a.mtl"] = save("newmtl é\r\nKd 1 0 0\r\nmap_Kd 😀.png\r\n") }
    local _, loaded = files.load("level.obj", "mtllib a.mtl\nusemtl é\n" .. MODELS.obj, nil, beside)
    expect.equal(#loaded.warnings, 1)
    expect.contains(loaded.warnings[1], "a.mtl:3: the texture '😀.png' is missing")
  end)

  test("saving a value into a script in " .. name .. " changes only its literal", function()
    local game, path = game_with(save(STYLE))
    expect.equal(game:describe_params()[1].tip, "très vite")
    game:set("speed", 7)
    game:set("label", "ü😀")
    expect.equal(game:save_params(), 2)
    expect.equal(scratch.read(path), save((STYLE:gsub("2%.5", "7"):gsub('"a"', '"ü😀"'))))
    expect.equal(gait.game({ style = path }).params.label, "ü😀")
  end)

  test("saving a preset into a file in " .. name .. " only adds to it", function()
    local game, _, path = game_with(STYLE, save(PRESETS))
    game:apply_preset("très")
    expect.equal(game.params.speed, 3.5)
    game:save_preset("ü")
    expect.equal(scratch.read(path), save(PRESETS .. "\n[ü]\nspeed = 3.5\n"))
  end)
end

for name, encode in pairs(WIDE) do
  test(name .. " with no mark is an error that names the cause", function()
    local function refused(file, act, ...)
      local arguments = { ... }
      expect.error(function()
        act(table.unpack(arguments))
      end, file .. ":1: holds a zero byte", "save it as UTF-8")
    end
    for ending, text in pairs(MODELS) do
      refused("level." .. ending, files.load, "level." .. ending, encode(text))
    end
    refused("level.map", files.load, "level.map", encode(files.entity("worldspawn", {})))
    refused("level.gltf", files.load, "level.gltf", encode(gltf.text(gltf.document {})))
    refused("style.lua", game_with, encode(STYLE))

    local game, _, presets = game_with(STYLE, encode(PRESETS))
    refused("style.presets", game.apply_preset, game, "très")
    refused("style.presets", game.save_preset, game, "other")
    expect.equal(scratch.read(presets), encode(PRESETS))

    local _, loaded =
      files.load("level.obj", "mtllib a.mtl\n" .. MODELS.obj, nil, { ["a.mtl"] = encode("newmtl a") })
    expect.contains(loaded.warnings[1], "a.mtl:1: holds a zero byte")
  end)
end

test("a long file reads whole, wherever a character or a line end falls", function()
  -- It is read 64 KB at a time. The padding moves the name and its line end across that edge.
  for _, line_end in ipairs { "\r\n", "\r" } do
    for name, unit in pairs { ["UTF-8"] = 1, ["UTF-16BE"] = 2, ["UTF-32LE"] = 4 } do
      for short = 0, 14 do
        local text = "#" .. (" "):rep(65536 / unit - short) .. "\no 😀\n" .. MODELS.obj .. "odd\n"
        local _, loaded = files.load("level.obj", SAVES[name]((text:gsub("\n", line_end))))
        expect.equal(files.names(loaded.colliders), "😀")
        expect.contains(loaded.warnings[1], "level.obj:8: skipped the unknown statement 'odd'")
      end
    end
  end
end)

test("Latin-1 in a comment or a name is kept as it is", function()
  local _, loaded = files.load("level.obj", "# \xE9\no caf\xE9\n" .. MODELS.obj)
  expect.equal(files.names(loaded.colliders), "caf\xE9")

  local game, path, presets = game_with("-- \xE9\n" .. STYLE, "# \xE9\n" .. PRESETS)
  game:apply_preset("très")
  game:save_preset("très")
  expect.equal(scratch.read(presets), "# \xE9\n" .. PRESETS)
  expect.equal(game:save_params(), 1)
  expect.equal(scratch.read(path), "-- \xE9\n" .. STYLE:gsub("2%.5", "3.5"))
end)

test("a zero byte is no fault where the format allows one", function()
  local game = game_with("-- \0\n" .. STYLE, PRESETS .. "# \0\n")
  game:apply_preset("très")
  expect.equal(game.params.speed, 3.5)
  local _, loaded = files.load("level.gltf", gltf.text(gltf.document { { mesh = 0 } }) .. "\0\0")
  expect.equal(loaded.triangles, 2)
end)

test("a binary STL is not text, even if its header starts with a mark", function()
  local triangle = ("<ffffffffffffI2"):pack(0, 1, 0, 0, 0, 0, 0, 0, 1, 1.5, 0, 0, 0)
  local _, loaded = files.load("level.stl", "\xFF\xFE" .. ("a\0"):rep(39) .. ("<I4"):pack(1) .. triangle)
  expect.equal(loaded.max, vec3(1.5, 0, 1))
end)

test("a file that could not be written back exactly is read, but not saved into", function()
  local save, encode = SAVES["UTF-16LE"], WIDE["UTF-16LE"]
  for _, ending in ipairs { encode("-- ") .. "\0\xD8" .. encode("\n"), "\n" } do
    local style, presets = save(STYLE) .. ending, save(PRESETS) .. ending
    local game, style_path, presets_path = game_with(style, presets)
    game:apply_preset("très")
    expect.error(function()
      game:save_params()
    end, "style.lua: some of it is not valid UTF-16")
    expect.error(function()
      game:save_preset("other")
    end, "style.presets: some of it is not valid UTF-16")
    expect.equal(scratch.read(style_path), style)
    expect.equal(scratch.read(presets_path), presets)
  end
end)

test("a value that UTF-16 cannot hold is not saved into it", function()
  local style = SAVES["UTF-16BE"](STYLE)
  local game, path = game_with(style)
  game:set("label", "caf\xE9")
  expect.error(function()
    game:save_params()
  end, "style.lua: what was to be added to it is not valid UTF-16")
  expect.equal(scratch.read(path), style)
end)
