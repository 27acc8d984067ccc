function castRay(grid, x, y, rayX, rayY) {
  let mapX = Math.floor(x);
  let mapY = Math.floor(y);
  const stepX = rayX < 0 ? -1 : 1;
  const stepY = rayY < 0 ? -1 : 1;
  // 격자선과 나란한 광선은 그 선을 만나지 않습니다. ¦ A ray never meets the lines that it runs along.
  const deltaX = rayX === 0 ? 1e30 : Math.abs(1 / rayX);
  const deltaY = rayY === 0 ? 1e30 : Math.abs(1 / rayY);
  let sideDistX = (rayX < 0 ? x - mapX : mapX + 1 - x) * deltaX;
  let sideDistY = (rayY < 0 ? y - mapY : mapY + 1 - y) * deltaY;
  while (true) {
    const side = sideDistX < sideDistY ? 0 : 1;
    const length = Math.min(sideDistX, sideDistY);
    if (side === 0) {
      sideDistX += deltaX;
      mapX += stepX;
    } else {
      sideDistY += deltaY;
      mapY += stepY;
    }
    if (grid[mapY][mapX] !== 0) return [mapX, mapY, side, length];
  }
}
