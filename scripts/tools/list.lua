-- Lists, for the tools.
local list = {}

--- A new list of the items of both.
---@generic T
---@param first T[]
---@param second T[]
---@return T[]
function list.joined(first, second)
  return table.move(second, 1, #second, #first + 1, list.slice(first, 1, #first))
end

--- A new list of the items from `first` to `last`, or to the end if that comes sooner.
---@generic T
---@param items T[]
---@param first integer
---@param last integer
---@return T[]
function list.slice(items, first, last)
  return table.move(items, first, math.min(last, #items), 1, {})
end

return list
