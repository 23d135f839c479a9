-- Checks whose failure says what was seen. `what` is optional, and names the value.
local expect = {}

local function show(value)
  return type(value) == "string" and ("%q"):format(value) or tostring(value)
end

local function check(holds, what, got, wanted)
  if not holds then error(("%s is %s, wanted %s"):format(what or "the value", show(got), wanted), 3) end
end

function expect.that(holds, complaint)
  if not holds then error(complaint or "it does not hold", 2) end
end

function expect.equal(got, wanted, what)
  check(got == wanted, what, got, show(wanted))
end

-- For numbers, or for a vec3 against a vec3 or {x, y, z}.
function expect.near(got, wanted, tolerance, what)
  if type(wanted) == "table" then wanted = vec3(table.unpack(wanted)) end
  local off = got and (type(got) == "number" and math.abs(got - wanted) or got:distance(wanted))
  check(off and off <= tolerance, what, got, ("%s ± %g"):format(wanted, tolerance))
end

function expect.at_most(got, limit, what)
  check(got <= limit, what, got, "at most " .. limit)
end

function expect.at_least(got, limit, what)
  check(got >= limit, what, got, "at least " .. limit)
end

-- The text holds every one of the pieces, taken literally.
function expect.contains(text, ...)
  for _, piece in ipairs { ... } do
    check(
      type(text) == "string" and text:find(piece, 1, true),
      "the text",
      text,
      "it to hold " .. show(piece)
    )
  end
end

-- The call raises an error that holds every one of the pieces. Returns the message.
function expect.error(call, ...)
  local ok, message = pcall(call)
  if ok then error("no error was raised", 2) end
  expect.contains(tostring(message), ...)
  return message
end

return expect
