-- How far along its range is x2?
part = x2 - x1
whole = x3 - x1
if whole == 0 then return end
share = part / whole
-- Go as far along the other one.
range = y3 - y1
y2 = share * range + y1
return y2
