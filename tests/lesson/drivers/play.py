# Holds each key of its argument for a quarter of a second, and prints where that leaves the player.

import sys

import textured
from textured import player

for key in sys.argv[1]:
    if key == " ":
        textured.use_door()
    for _ in range(15):
        textured.update({key}, 1 / 60)
textured.draw_minimap(2)
print([player.x, player.y, player.angle, player.pitch, player.eye, textured.doors[6, 3].open])
