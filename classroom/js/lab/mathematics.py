# The `math` that students import: MicroPython's, and what they would miss of CPython's.

from math import *


def hypot(*parts):
    return sqrt(sum(part * part for part in parts))


def dist(p, q):
    return hypot(*(a - b for a, b in zip(p, q)))
