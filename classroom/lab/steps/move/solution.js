// 몸은 사방으로 0.2만큼 뻗은 정사각형입니다. ¦ The body is a square that reaches 0.2 each way.
function fits(grid, x, y) {
  for (const cornerY of [y - 0.2, y + 0.2]) {
    for (const cornerX of [x - 0.2, x + 0.2]) {
      if (grid[Math.floor(cornerY)][Math.floor(cornerX)] !== 0) return false;
    }
  }
  return true;
}

function move(grid, x, y, dx, dy) {
  if (fits(grid, x + dx, y)) x += dx;
  if (fits(grid, x, y + dy)) y += dy;
  return [x, y];
}
