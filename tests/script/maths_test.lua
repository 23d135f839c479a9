local test, expect = ...

test("vec3 arithmetic", function()
  local v = vec3(1, 2, 3)
  expect.equal(v + vec3.one, vec3(2, 3, 4))
  expect.equal(v - { 1, 1, 1 }, vec3(0, 1, 2))
  expect.equal(2 * v, v * 2)
  expect.equal(v * v, vec3(1, 4, 9))
  expect.equal(-v / 2, vec3(-0.5, -1, -1.5))
  expect.equal(vec3 { x = 1, y = 2, z = 3 }, v)
  expect.equal(vec3(), vec3.zero)
  expect.equal(v == quat.identity, false)
  expect.equal(tostring(-vec3(0, 0.5, 6000.125)), "vec3(0, -0.5, -6000.125)")
  expect.equal(table.concat({ v:unpack() }, " "), "1.0 2.0 3.0")
end)

test("vec3 methods", function()
  local v = vec3(3, 4, 0)
  expect.equal(v:length(), 5)
  expect.equal(v:length_squared(), 25)
  expect.equal(v:normalized(), vec3(0.6, 0.8, 0))
  expect.equal(v:dot { 1, 1, 1 }, 7)
  expect.equal(vec3.forward:cross(vec3.up), vec3.right)
  expect.equal(v:distance { 3, 4, 2 }, 2)
  expect.near(vec3.up:angle { 1, 1, 0 }, 45, 1e-12)
  expect.equal(vec3.up:angle(vec3.down), 180)
  expect.equal(v:lerp(vec3.zero, 0.5), vec3(1.5, 2, 0))
  expect.near(v:move_toward(vec3.zero, 1), { 2.4, 3.2, 0 }, 1e-12)
  expect.equal(v:move_toward(vec3.up, 99), vec3.up)
  expect.equal(v:clamp_length(2.5), vec3(1.5, 2, 0))
  expect.equal(v:clamp_length(9), v)
  expect.equal(v:flat():with_x(1):with_z(2), vec3(1, 0, 2))
  expect.equal(v:with_y(7).y, 7)
  expect.equal(v:project_on_plane { 0, 5, 0 }, vec3(3, 0, 0))
end)

test("a zero vector gives no NaN", function()
  local zero = vec3.zero
  expect.equal(zero:normalized(), zero)
  expect.equal(zero:angle { -1, -1, -1 }, 0)
  expect.equal(zero:move_toward(zero, -1), zero)
  expect.equal(zero:clamp_length(0), zero)
  expect.equal(vec3.up:project_on_plane(zero), vec3.up)
end)

test("mistakes name the file, the function and the argument", function()
  local v = vec3(1, 2, 3)
  for message, mistake in pairs {
    ["vec3: `z` must be a number, not nil"] = "vec3(1, 2)",
    ["vec3: `x` must be a number, not a string"] = "vec3('1', 2, 3)",
    ["vec3: `y` must be finite, not NaN"] = "vec3(1, 0 / 0, 3)",
    ["vec3 *: `right` must be finite, not infinity"] = "v * math.huge",
    ["vec3 +: `right` must be a vec3 or {x, y, z}, not a number"] = "v + 1",
    ["vec3 /: division by zero"] = "v / 0",
    ["vec3:dot: `other` must be a vec3 or {x, y, z}, but its z is nil"] = "v:dot { 1, 2 }",
    ["vec3:length: `self` must be a vec3: call it with a colon, not a dot"] = "v.length()",
    ["vec3:clamp_length: `max` must not be negative, but is -1"] = "v:clamp_length(-1)",
    ["vec3 has no field `lenght`: did you mean `length`?"] = "v:lenght()",
    ["a vec3 is read only: make a new one, as in v = v:with_y(0)"] = "(function() v.y = 0 end)()",
    ["quat.about: `axis` has no length"] = "quat.about(vec3.zero, 5)",
    ["quat *: `left` must be a quat, not a number"] = "2 * quat.identity",
  } do
    local _, got = pcall(load("local v = ... return " .. mistake, "@mine.lua"), v)
    expect.equal(got, "mine.lua:1: " .. message)
  end
end)

test("a file is no vec3", function()
  expect.error(function()
    return vec3.up:dot(io.stdout)
  end, "not a userdata")
end)

test("quat follows the conventions", function()
  expect.near(quat.euler(0, 90, 0) * vec3.forward, vec3.left, 1e-12)
  expect.near(quat.euler(90, 0, 0) * vec3.forward, vec3.up, 1e-12)
  expect.near(quat.euler(0, 90) * quat.euler(90, 0) * { 0, 1, 0 }, vec3.right, 1e-12)
  expect.near(quat.about(vec3.up, 90):angle { 0, 90, 0 }, 0, 1e-6)
  expect.near(quat.between({ 0, 2, 0 }, vec3.right) * vec3.up, vec3.right, 1e-12)
  expect.equal(quat.euler(0, 360, 0), quat.identity)
  expect.equal(tostring(quat.euler(10, -20, 30)), "quat.euler(10, -20, 30)")
end)

test("quat turns the short way, and never overshoots", function()
  local from, to = quat.euler(0, 170, 0), quat.euler(0, -170, 0)
  expect.near(from:slerp(to, 0.5) * vec3.forward, vec3.back, 1e-9)
  expect.near(from:rotate_toward(to, 5):angle(to), 15, 1e-6)
  expect.equal(from:rotate_toward(to, 25), to)
end)

test("a quat's angles make it again", function()
  math.randomseed(1)
  for i = 1, 500 do
    local pitch = i % 10 == 0 and 90 or math.random() * 360
    local q = quat.euler(pitch, math.random() * 360, math.random() * 360)
    expect.near(quat.euler(q:angles()):angle(q), 0, 1e-4)
    expect.near(q:inverse() * (q * vec3.one), vec3.one, 1e-12)
  end
end)
