-- 1 is left, -1 right, 0 in line.
function side(x1,y1, x2,y2, x,y)
  local m = (y2-y1) * (x-x1)
  local n = (y-y1) * (x2-x1)
  if m > n then return 1 end
  if m < n then return -1 end
  return 0
end

-- Seen from O, is it on A's side?
function ahead(x, y)
  return (x-ox) * (ax-ox)
       + (y-oy) * (ay-oy) >= 0
end

a = side(ox,oy, ax,ay, px,py)
b = side(ox,oy, bx,by, px,py)
w = side(ox,oy, ax,ay, bx,by)
if w < 0 then -- Under 180 degrees.
  return a <= 0 and b >= 0
elseif w > 0 then -- Over 180.
  return a <= 0 or b >= 0
end
if ahead(bx, by) then -- No width.
  return a == 0 and ahead(px, py)
end
return a <= 0 -- Exactly 180.
