x = x + speed * dx[direction]
y = y + speed * dy[direction]
if wall(x, y) then
  -- Each probe on a wall pushes the ball away.
  nx, ny = 0, 0
  if wall(x-1, y+1) then nx, ny = nx+1, ny-1 end
  if wall(x-1, y-1) then nx, ny = nx+1, ny+1 end
  if wall(x+1, y-1) then nx, ny = nx-1, ny+1 end
  if wall(x+1, y+1) then nx, ny = nx-1, ny-1 end
  -- Reverse the step's part along that push.
  vx, vy = dx[direction], dy[direction]
  part = (vx*nx + vy*ny) / (nx*nx + ny*ny)
  if part < 0 then
    vx, vy = vx - 2*part*nx, vy - 2*part*ny
  end
  for d = 1, 8 do
    if dx[d] == vx and dy[d] == vy then
      direction = d
    end
  end
end
