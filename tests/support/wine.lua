-- Runs gait.exe for tests that themselves run on Linux, since a Windows program cannot start an X
-- server, xdotool or tar. $GAIT then names gait.exe, and $WINEPREFIX a prefix.
local lfs = require("lfs")
local scratch = require("support.scratch")

local wine = {}

wine.runs_game = package.config:sub(1, 1) == "/" and (os.getenv("GAIT") or ""):find("%.exe$") ~= nil

-- One prefix cannot serve two displays, so each gets a light copy, which shares the drives.
local prefixes = {}

local function copy_prefix()
  local original, copy = os.getenv("WINEPREFIX"), scratch.folder()
  for _, name in ipairs(scratch.list(original)) do
    local from, to = original .. "/" .. name, copy .. "/" .. name
    if lfs.attributes(from, "mode") == "directory" then
      assert(lfs.link(from, to, true))
    elseif name:find("%.reg$") or name == ".update-timestamp" then
      scratch.write(to, scratch.read(from))
    end
  end
  return copy
end

-- With no window manager to offer it the focus, Wine has to be told to take what X gives it.
local SETTINGS = [[
REGEDIT4

[HKEY_CURRENT_USER\Control Panel\Desktop]
"LogPixels"=dword:%08x

[HKEY_CURRENT_USER\Software\Wine\X11 Driver]
"UseTakeFocus"="N"
]]

-- The commands that start Wine and its services on that display, and keep them running.
function wine.boot_commands(display, dpi)
  prefixes[display] = copy_prefix()
  local env = { DISPLAY = display, WINEPREFIX = prefixes[display] }
  local settings = scratch.file("settings.reg", SETTINGS:format(dpi))
  return {
    { "wineserver", "--persistent=600", env = env, quiet = true },
    { "wine", "reg", "import", "Z:" .. settings, env = env, quiet = true },
  }
end

-- Asks the game's window to close, as its button would.
function wine.close_command(display)
  return { "wine", "taskkill", "/im", "gait.exe", env = { DISPLAY = display, WINEPREFIX = prefixes[display] } }
end

function wine.stop_command(display)
  return { "wineserver", "--kill", env = { WINEPREFIX = prefixes[display] } }
end

-- Changes a command for gait.exe into one for Wine. With no display it gets the one that all share.
function wine.adapt(command)
  table.insert(command, 1, "wine")
  local env = command.env
  env.WINEPREFIX = prefixes[env.DISPLAY]
  env.DISPLAY = env.DISPLAY or nil
  for _, name in ipairs { "XDG_CONFIG_HOME", "XDG_DATA_HOME" } do
    local folder = env[name] or os.getenv(name)
    env[name] = folder and "Z:" .. folder
  end
end

return wine
