import math


def sprite_column(dx, dy, angle, width, fov):
    depth = dx * math.cos(angle) + dy * math.sin(angle)
    aside = dy * math.cos(angle) - dx * math.sin(angle)
    if depth <= 0:
        return None
    focal = width / 2 / math.tan(fov / 2)
    return width / 2 + focal * aside / depth, depth
