# region maze
cc maze.c -o maze -lm && ./maze > maze.ppm
# endregion
# region textured-c
cc textured.c -o textured -lm && ./textured "wwwwwwww ww"
# endregion
# region textured-python
python3 textured.py
# endregion
