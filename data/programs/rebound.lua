-- Phil Lawson's rule of August 1990.
x = x + speed * dx[direction]
y = y + speed * dy[direction]
if wall(x, y) then
  -- Only the first probe on a wall counts.
  if wall(x-1, y+1) then row = 1
  elseif wall(x-1, y-1) then row = 2
  elseif wall(x+1, y-1) then row = 4
  elseif wall(x+1, y+1) then row = 8
  else row = 0 end
  direction = table[row][direction]
end
