-- Face P. Lua counts in radians.
dx = px - ox
dy = py - oy
a = math.atan(dy, dx)
-- Turn, and go forward.
a = a + math.rad(degrees)
x = ox + radius * math.cos(a)
y = oy + radius * math.sin(a)
return x, y
