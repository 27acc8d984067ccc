function textureColumn(hitX, hitY, side, rayX, rayY, size) {
  const along = side === 0 ? hitY : hitX;
  const column = Math.floor((along - Math.floor(along)) * size);
  // 서쪽이나 남쪽을 볼 때는 좌표가 왼쪽으로 커집니다. ¦ Looking west or south, the coordinate grows to the left.
  const flipped = side === 0 ? rayX < 0 : rayY > 0;
  return flipped ? size - 1 - column : column;
}
