import math


def bar_height(distance, width, height, fov):
    focal = width / 2 / math.tan(fov / 2)
    return focal / distance
