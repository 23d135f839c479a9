-- Writes a C program that compiles and links only while every name in some headers keeps its meaning.
local scratch = require("support.scratch")

local OPENING = [[
/* Every name in the released headers. Written by tests/released/freeze. */
#include <gait/gait.h>
#include <gait/host.h>
#include <stdio.h>

/* A field keeps its type. It keeps its order too, since initialisers may leave the names out. */
#define FIELD(owner, type, name) _Static_assert(_Generic(((owner *)0)->name, type: 1), #name)
#define HAS(owner, name) _Static_assert(sizeof(((owner *)0)->name) > 0, #name)
#define ORDER(owner, a, b) _Static_assert(offsetof(owner, a) < offsetof(owner, b), #b)

]]

local CLOSING = [[

int main(void)
{
    return printf("%zu functions, %zu constants\n", sizeof functions / sizeof *functions,
                  sizeof constants / sizeof *constants) < 0;
}
]]

local function add_fields(lines, owner, body)
  local last
  local function add(name, type)
    table.insert(
      lines,
      type and ("FIELD(%s, %s, %s);"):format(owner, type, name) or ("HAS(%s, %s);"):format(owner, name)
    )
    if last then table.insert(lines, ("ORDER(%s, %s, %s);"):format(owner, last, name)) end
    last = name
  end
  for declaration in body:gmatch("%s*([^;]+);") do
    local special = declaration:match("%(%*([%w_]+)%)") or declaration:match("([%w_]+)%[")
    if special then
      add(special)
    else
      local type = declaration:match("^([^,]-) %*?[%w_]+%f[,\0]")
      for star, name in declaration:sub(#type + 1):gmatch("(%*?)([%w_]+)") do
        add(name, type .. star)
      end
    end
  end
end

return function(folder)
  local text = ""
  for _, name in ipairs(scratch.list(folder)) do
    text = text .. scratch.read(folder .. "/" .. name):gsub("/%*.-%*/", ""):gsub("#%l+ GAIT_%u+_H\n", "")
  end

  local fields, functions, prototypes, constants, seen = {}, {}, {}, {}, {}
  for body, name in text:gmatch("typedef struct [%w_ ]*(%b{}) ([%w_]+);") do
    add_fields(fields, name, body:sub(2, -2))
  end
  for name in text:gmatch("typedef enum %b{} ([%w_]+);") do
    table.insert(fields, ("extern %s a_%s;"):format(name, name))
  end
  for prototype, name in text:gmatch("\n(%a[%w_ *]-(gait_[%w_]+)%b())") do
    table.insert(functions, ("    (void (*)(void))%s,"):format(name))
    if not prototype:find("^static") then table.insert(prototypes, prototype:gsub("%s+", " ") .. ";") end
  end
  for name, call in text:gmatch("(GAIT_[%u_]+)(%(?)") do
    if not seen[name] then table.insert(constants, ("    %s%s,"):format(name, call == "" and "" or "(1)")) end
    seen[name] = true
  end

  return OPENING
    .. table.concat(fields, "\n")
    .. ("\n\ndouble constants[] = {\n%s\n};\n"):format(table.concat(constants, "\n"))
    .. ("\nvoid (*functions[])(void) = {\n%s\n};\n"):format(table.concat(functions, "\n"))
    .. "\n/* Declaring one again is an error if its type has changed. */\n"
    .. table.concat(prototypes, "\n")
    .. "\n"
    .. CLOSING
end
