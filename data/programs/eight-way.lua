-- This runs once for each move of a ball.
x = x + speed * dx[direction]
y = y + speed * dy[direction]
if wall(x, y) then
  -- Four probes feel the wall's shape.
  mask = 0
  if wall(x-1, y+1) then mask = mask + 1 end
  if wall(x-1, y-1) then mask = mask + 2 end
  if wall(x+1, y-1) then mask = mask + 4 end
  if wall(x+1, y+1) then mask = mask + 8 end
  direction = table[mask][direction]
end
