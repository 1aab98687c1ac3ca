-- One probe looks across, and one up or down.
-- Which corner can neither of them see?
flip_x = {5, 4, 3, 2, 1, 8, 7, 6}
flip_y = {1, 8, 7, 6, 5, 4, 3, 2}
if wall(x + dx[direction], y) then
  direction = flip_x[direction]
end
if wall(x, y + dy[direction]) then
  direction = flip_y[direction]
end
x = x + speed * dx[direction]
y = y + speed * dy[direction]
