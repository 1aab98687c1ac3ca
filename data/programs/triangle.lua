-- 1 is left, -1 right, 0 in line.
function side(x1,y1, x2,y2, x,y)
  local m = (y2-y1) * (x-x1)
  local n = (y-y1) * (x2-x1)
  if m > n then return 1 end
  if m < n then return -1 end
  return 0
end

-- Is p within their range?
function among(p, a, b, c)
  return p >= math.min(a, b, c)
     and p <= math.max(a, b, c)
end

s1 = side(ax,ay, bx,by, px,py)
s2 = side(bx,by, cx,cy, px,py)
s3 = side(cx,cy, ax,ay, px,py)
low = math.min(s1, s2, s3)
high = math.max(s1, s2, s3)
if low == 0 and high == 0 then
  -- It is flat, and P is in line.
  return among(px, ax, bx, cx)
     and among(py, ay, by, cy)
end
-- Outside, there is a 1 and a -1.
return low >= 0 or high <= 0
