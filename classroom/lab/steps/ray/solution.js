function columnRay(column, width, angle, fov) {
  const dirX = Math.cos(angle);
  const dirY = Math.sin(angle);
  const plane = Math.tan(fov / 2);
  const [planeX, planeY] = [-dirY * plane, dirX * plane];
  const screenX = (2 * (column + 0.5)) / width - 1;
  return [dirX + planeX * screenX, dirY + planeY * screenX];
}
