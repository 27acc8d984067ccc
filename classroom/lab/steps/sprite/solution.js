function spriteColumn(dx, dy, angle, width, fov) {
  const depth = dx * Math.cos(angle) + dy * Math.sin(angle);
  const aside = dy * Math.cos(angle) - dx * Math.sin(angle);
  if (depth <= 0) return null;
  const focal = width / 2 / Math.tan(fov / 2);
  return [width / 2 + (focal * aside) / depth, depth];
}
