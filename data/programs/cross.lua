-- 1 is left, -1 right, 0 in line.
function side(x1,y1, x2,y2, x,y)
  local m = (y2-y1) * (x-x1)
  local n = (y-y1) * (x2-x1)
  if m > n then return 1 end
  if m < n then return -1 end
  return 0
end

-- Do p to q and r to s overlap?
function meet(p,q, r,s)
  local lo, hi = math.min, math.max
  return hi(p,q) >= lo(r,s)
     and hi(r,s) >= lo(p,q)
end

c = side(ax,ay, bx,by, cx,cy)
d = side(ax,ay, bx,by, dx,dy)
a = side(cx,cy, dx,dy, ax,ay)
b = side(cx,cy, dx,dy, bx,by)
if a == 0 and b == 0 and
   c == 0 and d == 0 then
  -- They are all on one line.
  return meet(ax,bx, cx,dx)
     and meet(ay,by, cy,dy)
end
return c ~= d and a ~= b
