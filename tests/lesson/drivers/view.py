# Draws the listing's view of the scene in its arguments, and writes the red, green and blue of each pixel.

import sys

import textured
from textured import player

player.x, player.y, player.angle, player.pitch, player.eye, opening = map(float, sys.argv[1:])
for door in textured.doors.values():
    door.open = opening
textured.draw_view()
sys.stdout.buffer.write(textured.picture().split(b"\n", 1)[1])
