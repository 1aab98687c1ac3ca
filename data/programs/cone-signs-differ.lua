-- 1 is left, -1 right, 0 in line.
function side(x1,y1, x2,y2, x,y)
  local m = (y2-y1) * (x-x1)
  local n = (y-y1) * (x2-x1)
  if m > n then return 1 end
  if m < n then return -1 end
  return 0
end

a = side(ox,oy, ax,ay, px,py)
b = side(ox,oy, bx,by, px,py)
-- Do the signs differ?
return a ~= b
