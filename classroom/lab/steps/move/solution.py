import math


# 몸은 사방으로 0.2만큼 뻗은 정사각형입니다. ¦ The body is a square that reaches 0.2 each way.
def fits(grid, x, y):
    for corner_y in (y - 0.2, y + 0.2):
        for corner_x in (x - 0.2, x + 0.2):
            if grid[math.floor(corner_y)][math.floor(corner_x)] != 0:
                return False
    return True


def move(grid, x, y, dx, dy):
    if fits(grid, x + dx, y):
        x += dx
    if fits(grid, x, y + dy):
        y += dy
    return x, y
