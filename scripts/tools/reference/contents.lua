-- How the library reference is arranged: its groups of modules, and what it leaves out.

---@class reference.Group
---@field title string
---@field purpose string Its line in the table of contents.
---@field text string Its opening paragraph.
---@field modules string Names without "lib.", in order. "moves.*" is all in that folder that no earlier group has.
---@field internal boolean? If true, its modules are only named.

---@class reference.Contents
---@field groups reference.Group[]
---@field internal string Functions, types and fields that only the library or the runtime uses.

---@type reference.Contents
return {
  groups = {
    {
      title = "Walking and jumping",
      purpose = "Apply gravity, jump, crouch and check the ground in a style's `tick`",
      text = "Call these from a style's `tick`. Most styles start with `lib.motion`.",
      modules = "motion ground coyote jump_buffer crouch push footsteps uphill",
    },
    {
      title = "Bundled moves",
      purpose = "Look up the parameters of a dash, a wall run or another move",
      text = [[
A style [lists these by name](moves.md#adding-one), as in `style.moves = { "dash" }`, and gets their parameters as
sliders. Each module is a [`gait.Move`](#gaitmove).]],
      modules = "moves.*",
    },
    {
      title = "Moves as functions",
      purpose = "Decide in your own code when a bundled move may run",
      text = "A style can [call a move from its `tick`](moves.md#calling-a-move-directly) instead of listing it.",
      modules = "dash grapple ladder mantle swim wall_run",
    },
    {
      title = "Writing a move",
      purpose = "Write a move, and find walls, ledges and triggers",
      text = "[Moves](moves.md#writing-a-move) has a complete example.",
      modules = "moves leap wall ledges grip anchor zone",
    },
    {
      title = "Quake and Minecraft movement",
      purpose = "Accelerate, slide and climb steps as those games do",
      text = "[A slide of your own](own-slide.md#ready-made-slides) shows these in a style.",
      modules = "strafe water sweep sweep.*",
    },
    {
      title = "Camera parts",
      purpose = "Look up the parameters of a boom, head bob, shake or another part",
      text = [[
A camera [lists these by name](cameras.md#building-one-from-parts), as in `camera.parts = { "look", "eye" }`, and gets
their parameters as sliders. Each module is a [`gait.CameraPart`](#gaitcamerapart).]],
      modules = "camera.*",
    },
    {
      title = "Writing a camera",
      purpose = "Write a camera part, or a camera's whole `frame`",
      text = "[Cameras](cameras.md#writing-a-part) has an example of a part, and one of a whole `frame`.",
      modules = "camera look sight follow head_bob landing_dip step_lag",
    },
    {
      title = "Animation",
      purpose = "Choose and play a character's clips yourself",
      text = "[Characters](../designer/characters.md#your-own-state-machine) shows a style with its own `animate`.",
      modules = "animator",
    },
    {
      title = "Easing and timers",
      purpose = "Smooth a value, or time something in ticks",
      text = "These suit any kind of script.",
      modules = "ease spring timer",
    },
    {
      title = "Building levels",
      purpose = "Add ramps, crates, signs, scenery and checkpoints, or parts of the playground",
      text = "Call these from a level's `build`.",
      modules = "props palette scenery time_trial model_level playground.*",
    },
    {
      title = "Map entities",
      purpose = "Run a Quake or Hammer map's doors and triggers, and add a class of entity",
      text = [[
[Brush maps](../designer/brush-maps.md#entities) lists the classes that Gait knows, and
[shows how to add one](../designer/brush-maps.md#in-a-level-of-your-own).]],
      modules = "map_entities map.signals map.keys map.touch",
    },
    {
      title = "Internal modules",
      purpose = "See which modules only Gait itself needs",
      text = "The modules above are built on these, which a script has no need to call. Their source describes them.",
      modules = "listing move_list move_options part_list overhead animator.* map.*",
      internal = true,
    },
  },
  internal = [[
    crouch.release crouch.recover moves.register moves.runner moves.after_tick signals.new_wiring
    gait.MapWiring gait.MapOutput
    gait.Map.left_out gait.Map.gravity gait.Map.wiring gait.Map.visitors gait.Map.doors gait.Map.monsters gait.Map.clock
  ]],
}
