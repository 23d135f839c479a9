-- Which actions a style and its camera really use, as the key hints show them.
local test, expect = ...
local scratch = require("support.scratch")

local function used(game)
  local names = {}
  for _, action in ipairs(game.actions) do
    if action.used then table.insert(names, action.name) end
  end
  return table.concat(names, " ")
end

test("the bundled styles and their released copies use these actions, before any tick has run", function()
  for style, actions in pairs {
    arcade = "jump",
    classic = "jump run crouch",
    doom = "run",
    parkour = "jump run crouch grapple",
    precision = "jump crouch dash",
    shooter = "jump fire",
    simple = "",
  } do
    expect.equal(used(gait.game { style = style, level = "flat" }), actions, style)
    local copy = "tests/released/0.1.0/mod/styles/my_" .. style .. ".lua"
    expect.equal(used(gait.game { style = copy, level = "flat" }), actions, copy)
  end
end)

test("a list of actions asks about any of them, and each must exist", function()
  local path = scratch.file(
    "style.lua",
    [[local EITHER = { "run", "wave" }
    return { actions = { wave = "e" }, tick = function(_, input)
      gait.watch("seen", ("%s %s %s"):format(input:pressed(EITHER), input:down(EITHER), input:released(EITHER)))
      if input:down("fire") then input:down { "jump", "wav" } end
    end }]]
  )
  local game = gait.game { style = path, level = "flat" }
  for _, step in ipairs {
    { { jump = true }, "false false false" },
    { { wave = true }, "true true false" },
    { { wave = true }, "false true false" },
    { { run = true }, "true true true" },
  } do
    game:tick(step[1])
    expect.equal(game.watches.seen, step[2])
  end
  game:tick { fire = true }
  expect.contains(game.error, "style.lua:4:", "`wav`", "did you mean `wave`")
end)

test("a style's moves count, and so does its camera", function()
  local game = gait.game { style = "adventurer", level = "flat", camera = "chase" }
  game:frame()
  expect.equal(used(game), "jump run crouch free_cursor aim roll")
  game:swap_camera("orbit")
  game:swap("arcade")
  game:frame()
  expect.equal(used(game), "jump free_cursor")
end)

test("comments, other strings and idle bindings do not count, and a name that is worked out does", function()
  local path = scratch.file(
    "style.lua",
    [[return { actions = { wave = "e", idle = "x" }, tick = function(player, input)
      -- input:down("run")
      gait.sound("jump")
      if player.position.y > 99 and (input:released 'fire' or input:down("wave")) then return end
      input:down("cro" .. "uch")
    end }]]
  )
  local game = gait.game { style = path }
  expect.equal(used(game), "fire wave")
  game:tick()
  expect.equal(used(game), "crouch fire wave")
  scratch.write(path, 'return { tick = function(_, input) input:pressed("dash") end }')
  expect.equal(game:reload(), true)
  expect.equal(used(game), "dash")
end)

test("a camera's own action is recorded and replayed, and the style's key for it wins", function()
  local style =
    scratch.file("style.lua", 'return { camera = "chase", actions = { aim = "e" }, tick = function() end }')
  expect.equal(gait.game({ style = style }).actions[7].key, "e")

  local game, path = gait.game { style = "explorer", camera = "chase" }, scratch.folder() .. "/run.gaitrec"
  expect.equal(game.actions[7].key, "mouse_right, pad_left_trigger")
  for _ = 1, 30 do
    game:frame { aim = true }
    game:tick { aim = true }
  end
  game:save(path)
  local replay = gait.replay(path)
  repeat
    replay:frame()
    local ran, message = replay:tick()
    expect.equal(message, nil)
  until not ran
  expect.near(replay.view.fov, game.view.fov, 0.1)
  expect.at_most(replay.view.fov, 50)
end)
