function perpendicularDistance(length, rayAngle, angle) {
  return length * Math.cos(rayAngle - angle);
}
