function columnRay(column, width, angle, fov) {
  const dirX = Math.cos(angle);
  const dirY = Math.sin(angle);
  // 지금은 모든 세로줄이 정면만 봅니다. 부채꼴로 펼쳐 보세요. ¦ Every column looks straight ahead. Fan them out.
  return [dirX, dirY];
}
