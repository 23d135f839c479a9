-- Checks the manual's links, in a checkout or in an installed copy.
local examples = require("docs.examples")
local lfs = require("lfs")
local scratch = require("support.scratch")

local links = {}

local function prose_of(path)
  return (scratch.read(path):gsub("```.-```", ""))
end

-- The anchors that Markdown viewers give to a page's headings.
local function anchors_of(path)
  local anchors = {}
  for heading in ("\n" .. prose_of(path)):gmatch("\n#+ ([^\r\n]+)") do
    anchors[heading:lower():gsub("[^%w _-]", ""):gsub(" ", "-")] = true
  end
  return anchors
end

local function resolve(page, file)
  local path, count = (page:match(".*/") or "") .. file, 1
  while count > 0 do
    path, count = path:gsub("[^/.]+/%.%./", "", 1)
  end
  return path
end

-- Returns a line for each fault in the manual below `folder`: a link to a file or a heading that is
-- not there, and a page or a picture that nothing links to.
function links.faults(folder)
  local faults, linked = {}, {}
  for _, page in ipairs { "CHANGELOG.md", table.unpack(examples.pages(folder)) } do
    for file, anchor in prose_of(folder .. "/" .. page):gmatch("%]%(([^)#:]*)#?([^):]*)%)") do
      local path = file == "" and page or resolve(page, file)
      linked[path] = linked[path] or path ~= page
      if not lfs.attributes(folder .. "/" .. path) then
        table.insert(faults, ("%s: there is no %s"):format(page, path))
      elseif anchor ~= "" and not anchors_of(folder .. "/" .. path)[anchor] then
        table.insert(faults, ("%s: %s has no heading #%s"):format(page, path, anchor))
      end
    end
  end
  for name in pairs(scratch.read_tree(folder .. "/docs")) do
    if not linked["docs/" .. name] then table.insert(faults, "nothing links to docs/" .. name) end
  end
  return table.concat(faults, "\n")
end

return links
