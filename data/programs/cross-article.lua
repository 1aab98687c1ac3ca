-- 1 is left, -1 right, 0 in line.
function side(x1,y1, x2,y2, x,y)
  local m = (y2-y1) * (x-x1)
  local n = (y-y1) * (x2-x1)
  if m > n then return 1 end
  if m < n then return -1 end
  return 0
end

c = side(ax,ay, bx,by, cx,cy)
d = side(ax,ay, bx,by, dx,dy)
a = side(cx,cy, dx,dy, ax,ay)
b = side(cx,cy, dx,dy, bx,by)
-- Does each pair of signs differ?
return c ~= d and a ~= b
