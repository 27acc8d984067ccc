import math


def cast_ray(grid, x, y, ray_x, ray_y):
    map_x, map_y = math.floor(x), math.floor(y)
    side, length = 0, 3
    # 벽을 만날 때까지 한 칸씩 넘어가세요. ¦ Step from cell to cell until you meet a wall.
    return map_x, map_y, side, length
