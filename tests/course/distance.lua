-- An independent judge of penetration: the distance from an upright segment to a triangle, in doubles.
local function sub(a, b)
  return { a[1] - b[1], a[2] - b[2], a[3] - b[3] }
end
local function dot(a, b)
  return a[1] * b[1] + a[2] * b[2] + a[3] * b[3]
end
local function cross(a, b)
  return { a[2] * b[3] - a[3] * b[2], a[3] * b[1] - a[1] * b[3], a[1] * b[2] - a[2] * b[1] }
end
local function along(p, d, t)
  return { p[1] + d[1] * t, p[2] + d[2] * t, p[3] + d[3] * t }
end
local function clamp01(t)
  return math.max(0, math.min(1, t))
end

local function between_segments(p, q, a, b)
  local u, v, w = sub(q, p), sub(b, a), sub(p, a)
  local uu, uv, vv, uw, vw = dot(u, u), dot(u, v), dot(v, v), dot(u, w), dot(v, w)
  local det = uu * vv - uv * uv
  local s = det > 1e-18 and clamp01((uv * vw - vv * uw) / det) or 0
  local t = vv > 0 and clamp01((uv * s + vw) / vv) or 0
  s = uu > 0 and clamp01((uv * t - uw) / uu) or 0
  local gap = sub(along(p, u, s), along(a, v, t))
  return math.sqrt(dot(gap, gap))
end

local function is_over(p, a, b, c, n)
  return dot(cross(sub(b, a), sub(p, a)), n) >= 0
    and dot(cross(sub(c, b), sub(p, b)), n) >= 0
    and dot(cross(sub(a, c), sub(p, c)), n) >= 0
end

return function(p, q, a, b, c)
  local best =
    math.min(between_segments(p, q, a, b), between_segments(p, q, b, c), between_segments(p, q, c, a))
  local n = cross(sub(b, a), sub(c, a))
  local area = math.sqrt(dot(n, n))
  if area < 1e-12 then return best end
  local hp, hq = dot(sub(p, a), n) / area, dot(sub(q, a), n) / area
  if hp * hq < 0 and is_over(along(p, sub(q, p), hp / (hp - hq)), a, b, c, n) then return 0 end
  if is_over(p, a, b, c, n) then best = math.min(best, math.abs(hp)) end
  if is_over(q, a, b, c, n) then best = math.min(best, math.abs(hq)) end
  return best
end
