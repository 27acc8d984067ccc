import math


def texture_column(hit_x, hit_y, side, ray_x, ray_y, size):
    along = hit_y if side == 0 else hit_x
    column = math.floor((along - math.floor(along)) * size)
    # 서쪽이나 남쪽을 볼 때는 좌표가 왼쪽으로 커집니다. ¦ Looking west or south, the coordinate grows to the left.
    flipped = ray_x < 0 if side == 0 else ray_y > 0
    return size - 1 - column if flipped else column
