function textureColumn(hitX, hitY, side, rayX, rayY, size) {
  // 지금은 어디에 닿든 같은 열을 씁니다. ¦ Wherever the ray hits, it shows the same column.
  return size / 4;
}
