-- Writes docs/modder/lua-reference.md from scripts/types, and docs/modder/lib-reference.md from scripts/lib. It fails
-- if a public function of the library is not documented, or a module has no place in reference/contents.lua.
-- gait run scripts/tools/reference.lua [OUT.md [LIBRARY_OUT.md]]
local contents = require("tools.reference.contents")
local definitions = require("tools.definitions")
local library_page = require("tools.reference.library")
local runtime_page = require("tools.reference.runtime")

local scripts = (arg[0]:match("^(.*)/") or ".") .. "/.."

local classes = definitions.read(scripts .. "/types")
runtime_page(classes):write(arg[1] or scripts .. "/../docs/modder/lua-reference.md")
if arg[1] and not arg[2] then return end

local page, gaps = library_page(scripts .. "/lib", classes, contents)
page:write(arg[2] or scripts .. "/../docs/modder/lib-reference.md")
if #gaps > 0 then
  io.stderr:write(table.concat(gaps, "\n"), "\n")
  os.exit(1)
end
