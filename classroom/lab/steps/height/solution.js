function barHeight(distance, width, height, fov) {
  const focal = width / 2 / Math.tan(fov / 2);
  return focal / distance;
}
