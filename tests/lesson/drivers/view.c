// Draws the listing's view of the scene in its arguments, and writes the red, green and blue of each pixel.

#define main listing_main
#include "textured.c"
#undef main

int main(int argc, char **argv) {
  double *scene[] = {&player.x, &player.y, &player.angle, &player.pitch, &player.eye};
  for (int i = 0; i < 5; i++) *scene[i] = atof(argv[i + 1]);
  for (int i = 0; i < ROWS * COLS; i++) doors[i / COLS][i % COLS].open = atof(argv[argc - 1]);
  drawView();
  for (int i = 0; i < W * H * 3; i++) putchar(frame[i / 3 / W][i / 3 % W][2 - i % 3]);
  return 0;
}
