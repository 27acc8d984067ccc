// Plays the keys of its argument as the listing does, and prints where that leaves the player.

#define main listing_main
#include "textured.c"
#undef main

int main(int argc, char **argv) {
  int status = listing_main(argc, argv);
  printf("[%f, %f, %f, %f, %f, %f]", player.x, player.y, player.angle, player.pitch, player.eye, doors[3][6].open);
  return status;
}
