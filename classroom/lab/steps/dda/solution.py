import math


def cast_ray(grid, x, y, ray_x, ray_y):
    map_x, map_y = math.floor(x), math.floor(y)
    step_x = -1 if ray_x < 0 else 1
    step_y = -1 if ray_y < 0 else 1
    # 격자선과 나란한 광선은 그 선을 만나지 않습니다. ¦ A ray never meets the lines that it runs along.
    delta_x = 1e30 if ray_x == 0 else abs(1 / ray_x)
    delta_y = 1e30 if ray_y == 0 else abs(1 / ray_y)
    side_dist_x = (x - map_x if ray_x < 0 else map_x + 1 - x) * delta_x
    side_dist_y = (y - map_y if ray_y < 0 else map_y + 1 - y) * delta_y
    while True:
        if side_dist_x < side_dist_y:
            side, length = 0, side_dist_x
            side_dist_x += delta_x
            map_x += step_x
        else:
            side, length = 1, side_dist_y
            side_dist_y += delta_y
            map_y += step_y
        if grid[map_y][map_x] != 0:
            return map_x, map_y, side, length
