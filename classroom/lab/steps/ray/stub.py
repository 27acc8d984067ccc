import math


def column_ray(column, width, angle, fov):
    dir_x, dir_y = math.cos(angle), math.sin(angle)
    # 지금은 모든 세로줄이 정면만 봅니다. 부채꼴로 펼쳐 보세요. ¦ Every column looks straight ahead. Fan them out.
    return dir_x, dir_y
