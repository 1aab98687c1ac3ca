-- From O to P.
dx = px - ox
dy = py - oy
-- Lua's atan2 gives radians.
a = math.atan(dy, dx)
a = math.deg(a)
if a < 0 then
  a = a + 360
end
return a
