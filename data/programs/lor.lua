-- From A to B, and from A to P.
dx1 = bx - ax
dy1 = by - ay
dx2 = px - ax
dy2 = py - ay
-- Only the sign of this counts.
area = dy1*dx2 - dy2*dx1
return area
