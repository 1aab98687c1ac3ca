x = x + speed * dx[direction]
y = y + speed * dy[direction]
if wall(x, y) then
  mask = 0
  if wall(x-1, y+1) then mask = mask + 1 end
  if wall(x-1, y-1) then mask = mask + 2 end
  if wall(x+1, y-1) then mask = mask + 4 end
  if wall(x+1, y+1) then mask = mask + 8 end
  -- Those four miss a wall one pixel thick.
  left, right = wall(x-1, y), wall(x+1, y)
  up, down = wall(x, y-1), wall(x, y+1)
  if mask == 0 and (left or right) then
    mask = dy[direction] > 0 and 9 or 6
  elseif mask == 0 and (up or down) then
    mask = dx[direction] > 0 and 12 or 3
  end
  direction = table[mask][direction]
end
