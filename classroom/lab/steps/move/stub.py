import math


def move(grid, x, y, dx, dy):
    # 지금은 벽을 그냥 뚫고 지나갑니다. ¦ This walks straight through walls.
    return x + dx, y + dy
