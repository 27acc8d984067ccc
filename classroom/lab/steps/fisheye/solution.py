import math


def perpendicular_distance(length, ray_angle, angle):
    return length * math.cos(ray_angle - angle)
