function castRay(grid, x, y, rayX, rayY) {
  let mapX = Math.floor(x);
  let mapY = Math.floor(y);
  let side = 0;
  let length = 3;
  // 벽을 만날 때까지 한 칸씩 넘어가세요. ¦ Step from cell to cell until you meet a wall.
  return [mapX, mapY, side, length];
}
