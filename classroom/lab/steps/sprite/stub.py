import math


def sprite_column(dx, dy, angle, width, fov):
    # 지금은 모든 스프라이트가 눈앞에 붙어 다닙니다. ¦ Every sprite hangs in front of your eyes.
    return width / 2, 2
