# region maze
cc maze.c -o maze -lm && ./maze > maze.ppm
# endregion
