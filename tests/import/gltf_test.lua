local test, expect = ...
local files = require("import.files")
local gltf = require("import.gltf")
local needs = require("support.needs")
local scratch = require("support.scratch")

local SQUARE, CUBE = 0, 1

local function load(document, options)
  return files.load("level.glb", gltf.binary(document), options)
end

local function floor(shape)
  return gltf.document({ { name = "Floor", mesh = SQUARE } }, shape)
end

test("GLB, embedded data and data beside the file read alike", function()
  local beside = floor()
  for _, case in ipairs {
    { "level.glb", gltf.binary(floor()) },
    { "LEVEL.GLTF", "\xEF\xBB\xBF" .. gltf.text(floor()):gsub("\n", "\r\n") },
    { "level.gltf", gltf.text(beside, "my%20d%C3%A1ta.bin"), nil, { ["my dáta.bin"] = beside.data } },
    { "misnamed.gltf", gltf.binary(floor()) },
  } do
    local world, loaded = files.load(table.unpack(case, 1, 4))
    expect.equal(loaded.triangles, 2)
    expect.equal(select(2, files.floor_at(world, 0.5, 0.2)).name, "Floor")
    expect.equal(loaded.warnings[1], nil)
  end
end)

test("a glTF is in metres, so a large one gets no hint about centimetres", function()
  local _, loaded = load(gltf.document { { mesh = CUBE, scale = { 2000, 300, 2000 } } })
  expect.that(loaded.max.x - loaded.min.x > 1500)
  expect.equal(loaded.warnings[1], nil)
end)

test("every index width, strips, fans and no indices at all", function()
  for _, format in ipairs { "B", "H", "I4" } do
    expect.equal(select(2, load(floor { index_format = format })).triangles, 2)
  end
  for mode, indices in pairs { [5] = { 0, 1, 3, 2 }, [6] = { 0, 1, 2, 3 } } do
    local document = floor { indices = indices }
    document.meshes[1].primitives[1].mode = mode
    local world = load(document)
    expect.that(files.floor_at(world, 0.9, 0) and files.floor_at(world, -0.9, 0), "mode " .. mode)
  end
  local document = floor { positions = { 0, 0, 0, 0, 0, 1, 1, 0, 0 } }
  document.meshes[1].primitives[1].indices = nil
  expect.equal(select(2, load(document)).triangles, 1)
end)

test("quantized positions are whole numbers, or signed fractions", function()
  for normalized, reach in pairs { [false] = 128, [true] = 1 } do
    local document = floor()
    local corners = { -128, 0, -128, -128, 0, 127, 127, 0, 127, 127, 0, -128 }
    local index = gltf.accessor(document, "VEC3", "b", corners)
    document.accessors[index + 1].normalized = normalized
    document.meshes[1].primitives[1].attributes.POSITION = index
    document.extensionsUsed = { "KHR_mesh_quantization" }
    document.extensionsRequired = document.extensionsUsed
    local _, loaded = load(document)
    expect.near(loaded.min, { -reach, 0, -reach }, 0)
    expect.near(loaded.max.x, math.min(reach, 127), 0)
  end
end)

test("sparse indices start from zeros, and are checked as any others", function()
  local function with_sparse(places, values)
    local document = floor()
    local function view(format, numbers)
      return document.accessors[gltf.accessor(document, "SCALAR", format, numbers) + 1].bufferView
    end
    document.accessors[2].bufferView = nil
    document.accessors[2].sparse = {
      count = #places,
      indices = { bufferView = view("B", places), componentType = 5121 },
      values = { bufferView = view("H", values) },
    }
    return load(document)
  end
  local world = with_sparse({ 1, 2, 4, 5 }, { 1, 2, 2, 3 })
  expect.near(files.floor_at(world, 0.5, -0.5), 0, 1e-6)
  expect.error(function()
    with_sparse({ 1, 2 }, { 1, 9 })
  end, "index number 2 is 9")
  expect.error(function()
    with_sparse({ 1, 6 }, { 1, 2 })
  end, "accessors[1]: sparse item 1")
end)

test("a primitive with no positions is left out, with a warning", function()
  local document = floor()
  table.insert(document.meshes[1].primitives, 1, { attributes = { NORMAL = 0 } })
  local _, loaded = load(document)
  expect.equal(loaded.triangles, 2)
  expect.contains(loaded.warnings[1], "meshes[0].primitives[0]", "no POSITION")
end)

test("a skinned mesh in a level stands where its skeleton does", function()
  local document = gltf.document {
    { mesh = SQUARE, skin = 0, translation = { 0, 50, 0 } },
    { translation = { 10, 2, 0 } },
    { name = "Moves nothing", translation = { 0, -70, 0 } },
  }
  local attributes = document.meshes[1].primitives[1].attributes
  local firsts = { 1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0 }
  attributes.WEIGHTS_0 = gltf.accessor(document, "VEC4", "f", firsts)
  attributes.JOINTS_0 = gltf.accessor(document, "VEC4", "B", { ("\1\0\0\0"):rep(4):byte(1, -1) })
  document.skins = { { joints = { 2, 1 } } }
  expect.near(select(2, load(document)).min, { 9, 2, -1 }, 1e-6)
end)

test("positions may be spaced out, or patched by a sparse accessor", function()
  local spaced = floor()
  local index = gltf.accessor(spaced, "VEC3", "f", { 0, 0, 0, 9, 0, 0, 2, 9, 3, 0, 2, 9, 3, 1, 0 })
  spaced.accessors[index + 1].count, spaced.bufferViews[index + 1].byteStride = 4, 16
  spaced.meshes[1].primitives[1].attributes.POSITION = index
  expect.equal(select(2, load(spaced)).max, vec3(3, 1, 2))

  local patched = floor()
  patched.accessors[1].sparse = {
    count = 1,
    indices = { bufferView = gltf.accessor(patched, "SCALAR", "H", { 2 }), componentType = 5123 },
    values = { bufferView = gltf.accessor(patched, "VEC3", "f", { 4, 5, 6 }) },
  }
  expect.equal(select(2, load(patched)).max, vec3(4, 5, 6))
end)

test("a skin needs no inverse bind matrices", function()
  local document = gltf.document { { mesh = SQUARE, skin = 0 }, { name = "Bone" } }
  local attributes = document.meshes[1].primitives[1].attributes
  attributes.JOINTS_0 = gltf.accessor(document, "VEC4", "B", { ("\0"):rep(16):byte(1, -1) })
  attributes.WEIGHTS_0 = gltf.accessor(document, "VEC4", "B", { ("\255\0\0\0"):rep(4):byte(1, -1) })
  document.skins = { { joints = { 1 } } }
  expect.equal(select(2, load(document)).triangles, 2)
end)

test("nodes nest, turn, mirror and share meshes", function()
  local world, loaded = load(gltf.document {
    {
      name = "Twin",
      translation = { 10, 0, 0 },
      rotation = { 0, math.sqrt(0.5), 0, math.sqrt(0.5) },
      children = { 1 },
    },
    { name = "Twin", mesh = CUBE, translation = { 5, 1, 0 }, scale = { -1, 2, 3 } },
    { mesh = CUBE, matrix = { 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, -4, 0, 0, 1 } },
  })
  expect.equal(files.names(loaded.colliders), "cube Twin")
  expect.near(loaded.min, { -5, -1, -6 }, 1e-5)
  expect.near(loaded.max, { 13, 3, 1 }, 1e-5)
  expect.near(files.floor_at(world, 12.5, -5), 3, 1e-5)
end)

local function instances(attributes)
  return { EXT_mesh_gpu_instancing = { attributes = attributes } }
end

test("instances are placed within their node, and each has a hull of its own", function()
  for name, colliders in pairs { Rock = 1, ["Rock-convcolonly"] = 2 } do
    local document =
      gltf.document { { name = name, mesh = CUBE, translation = { 0, 10, 0 }, scale = { 2, 2, 2 } } }
    local quarter = math.sqrt(0.5)
    document.nodes[1].extensions = instances {
      TRANSLATION = gltf.accessor(document, "VEC3", "f", { -5, 0, 0, 5, 0, 0 }),
      ROTATION = gltf.accessor(document, "VEC4", "f", { 0, 0, 0, 1, 0, 0, quarter, quarter }),
      SCALE = gltf.accessor(document, "VEC3", "f", { 1, 1, 1, 3, 1, 1 }),
    }
    local world, loaded = load(document)
    expect.equal(#loaded.colliders, colliders)
    expect.near(files.floor_at(world, -10, 0), 12, 1e-5)
    expect.near(files.floor_at(world, 10, 0), 16, 1e-5)
    expect.equal(files.floor_at(world, 0, 0), nil)
  end
end)

test("a primitive takes only its own share of a large array of vertices", function()
  local world, loaded = load(gltf.document({ { name = "Tile-convcol", mesh = SQUARE } }, {
    positions = { 0, 90, 0, 0, 0, 0, 0, 0, 1, 0 / 0, 0, 0, 1, 0, 0 },
    indices = { 1, 2, 4 },
  }))
  expect.equal(loaded.max, vec3(1, 0, 1))
  expect.near(files.floor_at(world, 0.2, 0.2), 0, 1e-6)
end)

test("one mesh may stand in several skins", function()
  local document = gltf.document {
    { mesh = SQUARE, skin = 0 },
    { mesh = SQUARE, skin = 1 },
    { translation = { -10, 0, 0 } },
    { translation = { 10, 0, 0 } },
  }
  local attributes = document.meshes[1].primitives[1].attributes
  attributes.JOINTS_0 = gltf.accessor(document, "VEC4", "B", { ("\0"):rep(16):byte(1, -1) })
  attributes.WEIGHTS_0 = gltf.accessor(document, "VEC4", "B", { ("\255\0\0\0"):rep(4):byte(1, -1) })
  document.skins = { { joints = { 2 } }, { joints = { 3 } } }
  local _, loaded = load(document)
  expect.equal(loaded.max - loaded.min, vec3(22, 0, 2))
end)

test("whole numbers may be written with a decimal point", function()
  local document = gltf.document { { children = { 1.0 } }, { mesh = 1.0 } }
  document.accessors[3].count = 8.0
  expect.equal(select(2, load(document)).triangles, 12)
end)

test("a single-sided face is solid from both sides", function()
  local document = floor()
  document.materials, document.meshes[1].primitives[1].material = { { doubleSided = false } }, 0
  local world = load(document)
  expect.that(world:raycast({ 0.5, 1, 0 }, vec3.down, 2) and world:raycast({ 0.5, -1, 0 }, vec3.up, 2))
end)

test("only the file's chosen scene is loaded", function()
  local document = gltf.document { { name = "a", mesh = CUBE }, { name = "b", mesh = CUBE } }
  document.scenes, document.scene = { { nodes = { 0 } }, { nodes = { 1 } } }, 1
  expect.equal(files.names(select(2, load(document)).colliders), "b")
end)

test("a suffix on a node holds for its children, and an empty is the spawn", function()
  local _, loaded = load(gltf.document {
    { name = "Floor", mesh = SQUARE },
    { name = "Plants-nocol", children = { 2, 3 } },
    { name = "Fern", mesh = CUBE },
    { name = "Trunk-colonly", mesh = CUBE },
    { name = "Reference-noimp", children = { 5 } },
    { name = "Photo-col", mesh = CUBE },
    { name = "Start-spawn", translation = { 1, 2, 3 }, rotation = { 0, math.sqrt(0.5), 0, math.sqrt(0.5) } },
  })
  expect.equal(files.names(loaded.colliders), "Floor Fern Trunk")
  expect.that(not loaded.colliders[2].solid and not loaded.colliders[3].visible)
  expect.near(loaded.spawn, { 1, 2, 3 }, 1e-6)
  expect.near(loaded.spawn_yaw, 90, 1e-4)
end)

test("a node's extras are an entity's keys", function()
  local extras = { classname = "trigger_push", speed = 1.5, way = { 0, 1, 0 }, once = true }
  local _, loaded =
    load(gltf.document { { mesh = SQUARE }, { name = "Pad-trigger", mesh = CUBE, extras = extras } })
  local pad = loaded.entities[1]
  expect.equal(#loaded.entities, 1)
  expect.equal(
    table.concat({ pad.classname, pad.name, pad.keys.speed, pad.keys.way, pad.keys.once }, ","),
    "trigger_push,Pad,1.5,0 1 0,true"
  )
  expect.that(pad.colliders[1].trigger)
end)

test("an empty that is named as a volume is a warning", function()
  local _, loaded = load(gltf.document {
    { name = "Floor-colonly", mesh = SQUARE, children = { 1 } },
    { name = "Marker" },
    { name = "Zone-trigger" },
  })
  expect.equal(#loaded.warnings, 1)
  expect.contains(loaded.warnings[1], "level.glb", "'Zone-trigger' is an empty")
end)

test("a missing texture is a warning", function()
  local document = floor()
  document.images, document.textures = { { uri = "gone.png" } }, { { source = 0 } }
  document.materials = { { pbrMetallicRoughness = { baseColorTexture = { index = 0 } } } }
  document.meshes[1].primitives[1].material = 0
  expect.contains(select(2, load(document)).warnings[1], "level.glb", "gone.png", "missing")
end)

test("a WebP texture is read from beside the file, and a KTX2 one is a warning that says so", function()
  local red = "RIFF\28\0\0\0WEBPVP8L\15\0\0\0\47\1\64\0\0\7\16\253\143\254\7\34\162\255\1\0"
  local function warning(extension, picture)
    local document = floor()
    document.extensionsRequired = { extension }
    document.images = { { uri = "textures%2Fgrass" } }
    document.textures = { { extensions = { [extension] = { source = 0 } } } }
    document.materials = { { pbrMetallicRoughness = { baseColorTexture = { index = 0 } } } }
    document.meshes[1].primitives[1].material = 0
    local _, loaded = files.load("level.gltf", gltf.text(document), nil, { ["textures/grass"] = picture })
    return loaded.warnings[1]
  end
  expect.equal(warning("EXT_texture_webp", red), nil)
  expect.contains(warning("EXT_texture_webp", red:sub(1, 27)), "grass", "cannot be read")
  expect.contains(warning("KHR_texture_basisu", "\xABKTX 20\xBB\r\n\26\n"), "grass", "is KTX2")
end)

test("a file cut anywhere is refused", function()
  for name, whole in pairs { ["cut.glb"] = gltf.binary(floor()), ["cut.gltf"] = gltf.text(floor()) } do
    for size = 5, #whole - 1, 97 do
      expect.error(function()
        files.load(name, whole:sub(1, size))
      end, name, "cut short")
    end
  end
end)

local function chain(count)
  local nodes = {}
  for i = 1, count do
    nodes[i] = { mesh = SQUARE, children = i < count and { i } or nil }
  end
  return gltf.document(nodes)
end

local function changed(change)
  local document = floor()
  change(document)
  return document
end

local function with_meshopt(stride)
  return changed(function(d)
    local packing = { buffer = 0, byteLength = 48, count = 4, byteStride = stride, mode = "ATTRIBUTES" }
    d.bufferViews[1] = { buffer = 1, byteLength = 48, extensions = { EXT_meshopt_compression = packing } }
  end)
end

for cause, document in pairs {
  ["meshes[0].primitives[0] ('square'): index number 5 is 4"] = floor { indices = { 0, 1, 2, 0, 2, 4 } },
  ["4 corners do not make whole triangles"] = floor { indices = { 0, 1, 2, 3 } },
  ["vertex 2 of 'Floor' is NaN"] = floor { positions = { 0, 0, 0, 0, 0 / 0, 1, 1, 0, 1, 1, 0, 0 } },
  ["nodes[0]: is in a cycle"] = gltf.document { { children = { 1 } }, { mesh = 0, children = { 0 } } },
  ["nodes[2]: has two parents"] = gltf.document { { children = { 2 } }, { children = { 2 } }, { mesh = 0 } },
  ["nodes[0]: names a mesh"] = gltf.document { { mesh = 7 } },
  ["nodes[0]: its scale is not 3 numbers"] = gltf.document { { mesh = 0, scale = { 1, 1 } } },
  ["NaN or infinite"] = gltf.document { { mesh = 0, scale = { 1e300, 1, 1 } } },
  ["limited to 500 deep"] = chain(600),
  ["has no triangles"] = gltf.document { { name = "Empty" } },
  ["accessors[0]: its 5 items run past"] = changed(function(d)
    d.accessors[1].count = 5
  end),
  ["limited to 32000000 triangles"] = changed(function(d)
    d.accessors[1].count, d.accessors[1].bufferView = 2000000000, nil
  end),
  ["bufferViews[0]: ends at byte"] = changed(function(d)
    d.bufferViews[1].byteOffset = 100000
  end),
  ["needs the extension CESIUM_RTC"] = changed(function(d)
    d.extensionsRequired = { "CESIUM_RTC" }
  end),
  ["meshes[0].primitives[0] ('square'): POSITION has no data"] = changed(function(d)
    d.accessors[1].bufferView = nil
  end),
  ["meshes[0].primitives[0] ('square'): its Draco data is damaged"] = changed(function(d)
    d.meshes[1].primitives[1].extensions = { KHR_draco_mesh_compression = { bufferView = 0 } }
  end),
  ["its Draco data is damaged, or has more than 32000000 triangles"] = changed(function(d)
    local header = "DRACO\2\2\1\1\0\0\0\4\255\255\255\127"
    local view = gltf.accessor(d, "SCALAR", "B", { header:byte(1, -1) })
    d.meshes[1].primitives[1].extensions = { KHR_draco_mesh_compression = { bufferView = view } }
  end),
  ["bufferViews[0]: its meshopt data is damaged"] = with_meshopt(12),
  ["bufferViews[0]: its meshopt count, stride, mode or filter is wrong"] = with_meshopt(13),
  ["nodes[0] ('Floor'): SCALE is not 3 numbers for each instance"] = changed(function(d)
    d.nodes[1].extensions = instances { TRANSLATION = 0, SCALE = 2 }
  end),
  ["nodes[0] ('Floor'): a model is limited to 32000000 triangles"] = changed(function(d)
    table.insert(d.accessors, { type = "VEC3", componentType = 5126, count = 16000001 })
    d.nodes[1].extensions = instances { TRANSLATION = #d.accessors - 1 }
  end),
  ["is glTF 1.0"] = changed(function(d)
    d.asset.version = "1.0"
  end),
} do
  test("it refuses: " .. cause, function()
    expect.error(function()
      load(document)
    end, "level.glb: ", cause)
  end)
end

test("text that is not glTF, and missing data, are named", function()
  for _, case in ipairs {
    { '{\n"asset": {"version": "2.0"},\n"nodes": [,]\n}', "bad.gltf:3: " },
    { '{"name": "a package"}', "not glTF" },
    { gltf.text(floor()):gsub(".", "%0\0") .. "", ":1: holds a zero byte" },
    { gltf.text(floor(), "gone.bin"), "'gone.bin' is missing" },
  } do
    expect.error(function()
      files.load("bad.gltf", case[1])
    end, "bad.gltf", case[2])
  end
end)

test("damage that would keep Draco busy is refused when its time is up", function()
  needs("children")
  local file = scratch.read("tests/fuzz/seeds/gltf/draco_smallest.glb")
  -- Deep in the bowl's stream is the number of its predicted texture coordinates.
  local at = assert(file:find(string.pack("<i4", 287), 5000, true))
  local damaged = file:sub(1, at - 1) .. string.pack("<i4", 0x7fffffff) .. file:sub(at + 4)
  expect.error(function()
    files.load("level.glb", damaged)
  end, "level.glb: meshes[0].primitives[0]: its Draco data is damaged: Draco ran out of time on it")
end)
