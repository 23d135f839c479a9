-- needs("links", ...) ends a test as skipped if this system lacks one of them. tests/CMakeLists.txt
-- lists the features, and names the missing ones in $GAIT_TEST_LACKS. Without it, nothing is skipped.
local lacking = {}
for feature in (os.getenv("GAIT_TEST_LACKS") or ""):gmatch("[%w_]+") do
  lacking[feature] = true
end

return function(...)
  for _, feature in ipairs { ... } do
    if lacking[feature] then error { lacks = feature } end
  end
end
