function perpendicularDistance(length, rayAngle, angle) {
  // 길이를 그대로 쓰면 벽이 휩니다. ¦ The length as it is bends the walls.
  return length;
}
