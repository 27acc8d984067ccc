import math


def bar_height(distance, width, height, fov):
    # 지금은 모든 벽의 높이가 같습니다. 먼 벽일수록 작아지게 고쳐 보세요. ¦ Every wall is as tall as the next. Make far ones smaller.
    return 40
