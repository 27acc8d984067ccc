import math


def column_ray(column, width, angle, fov):
    dir_x, dir_y = math.cos(angle), math.sin(angle)
    plane = math.tan(fov / 2)
    plane_x, plane_y = -dir_y * plane, dir_x * plane
    screen_x = 2 * (column + 0.5) / width - 1
    return dir_x + plane_x * screen_x, dir_y + plane_y * screen_x
