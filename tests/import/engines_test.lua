-- Files as engines and modelling tools export them: FBX, Collada and the minor formats.
local test, expect = ...
local fbx = require("import.fbx")
local files = require("import.files")
local needs = require("support.needs")
local scratch = require("support.scratch")

local function load_boxes(boxes, settings, options)
  return files.load("a.fbx", fbx.binary(fbx.boxes(boxes, settings)), options)
end

local function drawn(loaded)
  local shown = {}
  for _, collider in ipairs(loaded.colliders) do
    if collider.visible then table.insert(shown, collider) end
  end
  return files.names(shown)
end

local function refusal(name, contents)
  local loaded, message = pcall(files.load, name, contents)
  expect.that(not loaded, name .. " loaded")
  return message
end

test("an FBX stands the same way in each of the 48 conventions of axes", function()
  for _, order in ipairs { { 1, 2, 3 }, { 1, 3, 2 }, { 2, 1, 3 }, { 2, 3, 1 }, { 3, 1, 2 }, { 3, 2, 1 } } do
    for signs = 0, 7 do
      local settings, a, b = {}, {}, {}
      for k, name in ipairs { "CoordAxis", "UpAxis", "FrontAxis" } do
        local sign = signs >> (k - 1) & 1 == 1 and -1 or 1
        settings[name], settings[name .. "Sign"] = order[k] - 1, sign
        a[order[k]], b[order[k]] = math.min(sign * k, sign * k * 2), math.max(sign * k, sign * k * 2)
      end
      local world, loaded = load_boxes({ { "Block", a, b } }, settings)
      expect.equal(loaded.min, vec3(1, 2, 3))
      expect.equal(loaded.max, vec3(2, 4, 6))
      expect.near(files.floor_at(world, 1.5, 4), 4, 1e-6)
    end
  end
end)

test("`up` outranks what an FBX says, and is never applied on top of it", function()
  local floor = { { "Floor", { -5, -5, -1 }, { 5, 5, 0 } } }
  for _, options in ipairs { {}, { up = "z" } } do
    expect.equal(select(2, load_boxes(floor, { UpAxis = 2 }, options)).min, vec3(-5, -1, -5))
  end
  expect.equal(select(2, load_boxes(floor, { UpAxis = 2 }, { up = "y" })).min, vec3(-5, -5, -1))
end)

test("Unreal's hulls collide in place of their mesh, and are not drawn", function()
  for _, prefix in ipairs { "UCX_", "UBX_", "USP_", "UCP_" } do
    local world, loaded = load_boxes {
      { "Rock", { -2, 0, -2 }, { 2, 3, 2 } },
      { prefix .. "Rock_00", { -1, 0, -1 }, { 1, 1, 1 } },
      { "Rock_01", { 10, 0, -1 }, { 12, 2, 1 } },
    }
    expect.equal(drawn(loaded), "Rock Rock_01")
    expect.near(files.floor_at(world, 0, 0), 1, 1e-6)
    expect.equal(files.floor_at(world, 1.5, 0), nil)
    expect.near(files.floor_at(world, 11, 0), 2, 1e-6)
  end
end)

test("a hull goes to the mesh with just its name before one with a shorter", function()
  local text = files.obj_box("Rock", { 0, 0, 0 }, { 1, 1, 1 })
    .. files.obj_box("Rock_01", { 5, 0, 0 }, { 6, 3, 1 })
    .. files.obj_box("UCX_Rock_01", { 5, 0, 0 }, { 6, 2, 1 })
  local world = files.load("a.obj", text)
  expect.near(files.floor_at(world, 0.5, 0.5), 1, 1e-6)
  expect.near(files.floor_at(world, 5.5, 0.5), 2, 1e-6)
end)

test("hulls that were exported as one object leave the doorway between them open", function()
  local world, loaded = load_boxes {
    { "Arch", { -3, 0, -1 }, { 3, 4, 1 } },
    { "UCX_Arch", { -3, 0, -1 }, { -2, 3, 1 }, { 2, 0, -1 }, { 3, 3, 1 }, { -2, 3, -1 }, { 2, 4, 1 } },
  }
  expect.equal(#loaded.colliders, 4)
  expect.equal(world:raycast({ 0, 1, 5 }, { 0, 0, -1 }, 10), nil)
  expect.near(files.floor_at(world, 0, 0), 4, 1e-6)
end)

test("only the finest level of detail is kept", function()
  local function box(name, parent)
    return { name, { 0, 0, 0 }, { 1, 1, 1 }, parent = parent }
  end
  local _, loaded = load_boxes {
    { "Group", kind = "LodGroup" },
    box("Rock_LOD1"),
    box("Rock_LOD0"),
    box("Rock_LOD1.001"),
    box("Tree"),
    box("Tree_lod1"),
    box("Bush_LOD2"),
    box("Fine", 1),
    box("Coarse", 1),
  }
  expect.equal(files.names(loaded.colliders), "Rock_LOD0 Tree Bush_LOD2 Fine")
end)

test("an FBX that is cut anywhere is refused, and says so", function()
  local records = fbx.boxes { { "A", { 0, 0, 0 }, { 1, 1, 1 } }, { "B", { 2, 0, 0 }, { 3, 1, 1 } } }
  for _, whole in ipairs { fbx.text(records), fbx.binary(records) } do
    expect.equal(select(2, files.load("a.fbx", whole)).triangles, 24)
    for size = 30, #whole - 15, 23 do
      local message = refusal("a.fbx", whole:sub(1, size))
      expect.that(message:find("a.fbx:%d*:? is cut short"), size .. ": " .. message)
    end
  end
end)

test("a zero byte in an FBX's text is refused, where assimp would stop at it", function()
  local text = fbx.text(fbx.boxes { { "A", { 0, 0, 0 }, { 1, 1, 1 } } })
  expect.contains(refusal("a.fbx", (text:gsub("Connections", "\0%0"))), "zero byte")
end)

test("a valid FBX that Gait does not read is called what it is", function()
  local records = fbx.boxes { { "A", { 0, 0, 0 }, { 1, 1, 1 } } }
  expect.contains(refusal("a.fbx", (fbx.text(records):gsub("7400", "6100"))), "is FBX 6.1", "FBX 7")
  expect.contains(refusal("a.fbx", (fbx.binary(records):gsub("\26\0", "\26\1", 1))), "big-endian")
end)

test("Collada's numbers may start with spaces, as Godot's exporter writes them", function()
  local effect = '<library_effects><effect id="e"><profile_COMMON><technique sid="t"><blinn><diffuse>'
    .. "<color>  1 0 0 1 </color></diffuse><shininess><float>\n\t50</float></shininess></blinn>"
    .. "</technique></profile_COMMON></effect></library_effects>"
  local text, count = scratch.read("tests/text/triangle.dae"):gsub("<library_geometries", effect .. "%0")
  expect.equal(count, 1)
  expect.equal(select(2, files.load("a.dae", text)).max, vec3(1.5, 0, 1))
  expect.contains(refusal("a.dae", text:sub(1, -30)), "cut short")
end)

test("an OBJ may end in ZBrush's one zero, but not in a run of them", function()
  local text = files.obj_box("Head", { 0, 0, 0 }, { 1, 1, 1 })
  expect.equal(select(2, files.load("a.obj", text .. "\n\0\n")).triangles, 12)
  expect.contains(refusal("a.obj", text .. "\0\0\0"), "zero byte")
end)

local function crc32(bytes)
  local crc = 0xffffffff
  for i = 1, #bytes do
    crc = crc ~ bytes:byte(i)
    for _ = 1, 8 do
      crc = crc >> 1 ~ (crc & 1) * 0xedb88320
    end
  end
  return crc ~ 0xffffffff
end

local function zip(entries)
  local body, index = "", ""
  for _, entry in ipairs(entries) do
    local name, bytes = entry[1], entry[2]
    local header = string.pack("<I2I2I2I4I4I4I4I2I2", 10, 0, 0, 0, crc32(bytes), #bytes, #bytes, #name, 0)
    index = index .. "PK\1\2\10\0" .. header .. string.pack("<I2I2I2I4I4", 0, 0, 0, 0, #body) .. name
    body = body .. "PK\3\4" .. header .. name .. bytes
  end
  return body .. index .. string.pack("<c4I4I2I2I4I4I2", "PK\5\6", 0, #entries, #entries, #index, #body, 0)
end

test("3MF has Z up, and is in millimetres unless it says", function()
  local links = '<Relationships><Relationship Target="/3D/3dmodel.model" Id="a" '
    .. 'Type="http://schemas.microsoft.com/3dmanufacturing/2013/01/3dmodel"/></Relationships>'
  local model = '<model %s><resources><object id="1" type="model"><mesh><vertices><vertex x="0" y="0" z="0"/>'
    .. '<vertex x="100" y="0" z="0"/><vertex x="0" y="-200" z="300"/></vertices><triangles>'
    .. '<triangle v1="0" v2="1" v3="2"/></triangles></mesh></object></resources>'
    .. '<build><item objectid="1"/></build></model>'
  for unit, metres in pairs { [""] = 0.001, ['unit="centimeter"'] = 0.01, ["unit='inch'"] = 0.0254 } do
    local archive = zip { { "_rels/.rels", links }, { "3D/3dmodel.model", model:format(unit) } }
    expect.near(select(2, files.load("a.3mf", archive)).max, vec3(100, 300, 200) * metres, 1e-6)
  end
end)

test("what assimp would read only in part is refused, with its place", function()
  local off = "OFF\n3 2 0\n0 0 0\n0 0 1\n1 0 0\n3 0 1 2\n"
  expect.contains(refusal("a.off", off), "a.off:6: is cut short")
  expect.contains(refusal("a.off", off .. "3 0 1 3\n"), "a.off:7: there is no vertex 3")
  expect.contains(refusal("a.off", off .. "10" .. (" 1"):rep(10)), "a.off:7:", "9 corners")
  expect.contains(refusal("a.stl", "solid a\nfacet normal 0 1 0\n"), "a.stl:2: is cut short")
  expect.contains(refusal("a.ac", (scratch.read("tests/text/triangle.ac"):gsub("kids 0%s*$", ""))), "cut short")
  local ply = scratch.read("tests/text/triangle.ply"):gsub("3 0 1 2", "3 0 1")
  expect.contains(refusal("a.ply", ply), "fewer numbers")

  local chunks = string.pack(">c4s4c4s4", "PNTS", ("\0"):rep(36), "POLS", "FACE\0\3\0\0\0\1\0\7")
  local lwo = string.pack(">c4s4", "FORM", "LWO2" .. chunks)
  expect.contains(refusal("a.lwo", lwo), "names point 8 of 3")
  expect.contains(refusal("a.lwo", lwo:sub(1, -3)), "cut short")
end)

local STL =
  "solid ramp\nfacet normal 0 1 0\nouter loop\nvertex 0 0 0\nvertex 0 0 2\nvertex 2 1 0\nendloop\nendfacet\n"
local PLY = "ply\nformat ascii 1.0\nelement vertex 3\nproperty float x\nproperty float y\nproperty float z\n"
  .. "element face 1\nproperty list uchar int vertex_indices\nend_header\n0 0 0\n0 0 2\n2 1 0\n"

test("other formats come through assimp", function()
  for name, text in pairs { ["a.stl"] = STL .. "endsolid\n", ["a.ply"] = PLY .. "3 0 1 2\n" } do
    expect.equal(select(2, files.load(name, text)).max, vec3(2, 1, 2), name)
  end
end)

test("damaged files of other formats are errors, even where assimp crashes or carries on", function()
  needs("children")
  for name, text in pairs {
    ["cut.stl"] = STL,
    ["cut.ply"] = PLY:gsub("face 1", "face 2") .. "3 0 1 2\n",
    ["cut binary.ply"] = PLY:gsub("ascii", "binary_little_endian") .. "",
    ["index.ply"] = PLY .. "3 0 1 99\n",
    ["quad.ply"] = PLY .. "4 0 1 2 999999999\n",
    ["nan.ply"] = PLY:gsub("2 1 0", "2 nan 0") .. "3 0 1 2\n",
    ["noise.fbx"] = ("\1\200 noise"):rep(50),
  } do
    expect.error(function()
      files.load(name, text)
    end, name .. ":")
  end
end)

test("X3D, of which assimp loses shapes, is refused", function()
  expect.error(function()
    files.load("level.x3d", "<X3D><Scene><Shape><Box/></Shape></Scene></X3D>")
  end, "level.x3d", "not a kind of model")
end)

test("a Git LFS pointer is called that, whatever the format", function()
  local pointer = "version https://git-lfs.github.com/spec/v1\noid sha256:4d7a\nsize 12345\n"
  for _, name in ipairs { "a.glb", "a.fbx", "a.obj", "a.map", "a.stl" } do
    expect.contains(refusal(name, pointer), name .. ": is a Git LFS pointer")
  end
end)
