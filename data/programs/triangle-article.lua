-- 1 is left, -1 right, 0 in line.
function side(x1,y1, x2,y2, x,y)
  local m = (y2-y1) * (x-x1)
  local n = (y-y1) * (x2-x1)
  if m > n then return 1 end
  if m < n then return -1 end
  return 0
end

s1 = side(ax,ay, bx,by, px,py)
s2 = side(bx,by, cx,cy, px,py)
s3 = side(cx,cy, ax,ay, px,py)
-- Are all three signs equal?
return s1 == s2 and s2 == s3
