-- Look before you move, and never enter a wall.
a = x + speed * dx[direction]
b = y + speed * dy[direction]
if wall(a, b) then
  mask = 0
  if wall(a-1, b+1) then mask = mask + 1 end
  if wall(a-1, b-1) then mask = mask + 2 end
  if wall(a+1, b-1) then mask = mask + 4 end
  if wall(a+1, b+1) then mask = mask + 8 end
  direction = table[mask][direction]
else
  x, y = a, b
end
