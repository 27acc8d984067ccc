#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum { W = 320, H = 200, TEX = 32, ROWS = 9, COLS = 12, CLEAR = -1 };
// 1 and 2 are walls, D is a door and * is a plant.
const char *map[ROWS] = {
  "111111122222",
  "1.....1....2",
  "1...*.1.*..2",
  "1.....D....2",
  "1..*.*1....2",
  "1.....122D22",
  "1.2........1",
  "1.......*..1",
  "111111111111",
};
#define PLANE tan(66 * 3.14159265358979323846 / 180 / 2)
#define FOCAL (W / 2.0 / PLANE)

typedef struct { char kind; int side; double dist, wallX; } Hit;
typedef struct { double depth, aside; } Sprite;
struct { double x, y, angle, pitch, eye, rise; } player = {1.5, 3.5, 0, 0, 0.5, 0};
struct { double open; int goal; } doors[ROWS][COLS];
unsigned char frame[H][W][3];
double depths[W];

// Outside the map is wall, so every ray stops.
char cellAt(double x, double y) {
  return x < 0 || x >= COLS || y < 0 || y >= ROWS ? '1' : map[(int)y][(int)x];
}

int isWall(double x, double y) {
  return cellAt(x, y) == '1' || cellAt(x, y) == '2';
}

// Each texture gives the colour, 0xRRGGBB, in column u of row v.
int texture(char kind, int u, int v) {
  int along = (u + (v % 16 < 8 ? 0 : 8)) % 16;
  switch (kind) {
  case '1': // bricks
    if (v % 8 == 7 || along == 15) return 0xdcc3a8;
    return v % 8 == 0 || along == 0 ? 0xe8906e : 0xc4603f;
  case '2': // stone
    if (u % 16 == 15 || v % 16 == 15) return 0x4a5578;
    return u % 16 == 0 || v % 16 == 0 ? 0xb4c6e8 : 0x8499c8;
  case 'D': // planks, with a handle
    if (u >= 2 && u < 5 && v >= 14 && v < 18) return 0xffd75e;
    return u % 8 == 7 ? 0x1f5f58 : 0x3a9c90;
  case 'F': // floor
    return u == 0 || v == 0 ? 0xa87c58 : 0xe0b686;
  case 'C': // ceiling
    return u < 5 ? 0x4c3020 : v % 8 == 0 ? 0x65432b : 0x7c5638;
  default: // plant
    if (v >= 24) return u >= 11 && u < 21 ? 0x9c4a2c : CLEAR;
    if (pow(u - 15.5, 2) + pow(v - 16, 2) > 70) return CLEAR;
    return (u + 2 * v) % 7 < 2 ? 0x7cc860 : 0x2f8a46;
  }
}

// The texture column or row that lies a share of the way across, from 0 to 1
int texel(double share) {
  return (int)fmin(share * TEX, TEX - 1);
}

// The nearest whole column or row, from 0 to the limit
int clip(double place, int limit) {
  return (int)fmax(0, fmin(place + 0.5, limit));
}

void put(int column, int row, int colour, double light) {
  for (int i = 0; i < 3; i++) // blue, green, red
    frame[row][column][i] = (unsigned char)((colour >> 8 * i & 255) * light);
}

// #region looking
// Looking up moves the horizon down the screen.
double horizon(void) {
  return H / 2.0 + FOCAL * tan(player.pitch);
}

// The row of a bar's top. The part of the wall above the eye is 1 - eye.
double topOf(double height) {
  return horizon() - height * (1 - player.eye);
}
// #endregion

// #region door
// Where a ray meets the panel of the door in this cell, if it does
int hitDoor(int mapX, int mapY, double rayX, double rayY, Hit *hit) {
  double x = player.x, y = player.y, open = doors[mapY][mapX].open;
  int side = isWall(mapX - 1, mapY); // it spans two walls
  if ((side == 0 ? rayX : rayY) == 0) return 0;
  double dist = side == 0 ? (mapX + 0.5 - x) / rayX : (mapY + 0.5 - y) / rayY;
  double along = side == 0 ? y + dist * rayY - mapY : x + dist * rayX - mapX;
  if (dist < 0 || along < open || along >= 1) return 0;
  *hit = (Hit){'D', side, dist, along - open};
  return 1;
}
// #endregion

// The DDA (chapter 2). Every distance here is perpendicular.
Hit cast(double rayX, double rayY) {
  double x = player.x, y = player.y;
  int mapX = (int)x, mapY = (int)y, side;
  int stepX = rayX < 0 ? -1 : 1, stepY = rayY < 0 ? -1 : 1;
  double deltaX = rayX == 0 ? 1e30 : fabs(1 / rayX);
  double deltaY = rayY == 0 ? 1e30 : fabs(1 / rayY);
  double sideDistX = (rayX < 0 ? x - mapX : mapX + 1 - x) * deltaX;
  double sideDistY = (rayY < 0 ? y - mapY : mapY + 1 - y) * deltaY;
  do {
    Hit hit;
    if (cellAt(mapX, mapY) == 'D' && hitDoor(mapX, mapY, rayX, rayY, &hit))
      return hit;
    side = sideDistX < sideDistY ? 0 : 1;
    if (side == 0) { sideDistX += deltaX; mapX += stepX; }
    else           { sideDistY += deltaY; mapY += stepY; }
  } while (!isWall(mapX, mapY));
  double dist = side == 0 ? sideDistX - deltaX : sideDistY - deltaY;
  double along = side == 0 ? y + dist * rayY : x + dist * rayX;
  return (Hit){cellAt(mapX, mapY), side, dist, along - floor(along)};
}

// #region wall
void drawWall(int column, Hit hit, double rayX, double rayY) {
  int texX = texel(hit.wallX);
  if (hit.side == 0 ? rayX < 0 : rayY > 0) texX = TEX - 1 - texX;

  double height = FOCAL / fmax(hit.dist, 0.05), top = topOf(height);
  // Only the rows on the screen are drawn, but texY counts from the true top.
  for (int row = clip(top, H); row < clip(top + height, H); row++) {
    int texY = texel((row + 0.5 - top) / height);
    put(column, row, texture(hit.kind, texX, texY), hit.side ? 0.72 : 1);
  }
}
// #endregion

// #region floor
void drawFloorAndCeiling(int column, double rayX, double rayY) {
  double middle = horizon();
  for (int row = 0; row < H; row++) {
    double below = row + 0.5 - middle; // negative on the ceiling
    double drop = below > 0 ? player.eye : 1 - player.eye;
    double dist = drop * FOCAL / fmax(fabs(below), 0.01);
    double x = player.x + rayX * dist, y = player.y + rayY * dist;
    int texX = texel(x - floor(x)), texY = texel(y - floor(y));
    put(column, row, texture(below > 0 ? 'F' : 'C', texX, texY), 1);
  }
}
// #endregion

// #region sprites
int fartherFirst(const void *a, const void *b) {
  double gap = ((const Sprite *)b)->depth - ((const Sprite *)a)->depth;
  return (gap > 0) - (gap < 0);
}

void drawSprites(double dirX, double dirY) {
  // Into camera space: how far ahead, and how far to the right
  Sprite sprites[ROWS * COLS];
  int count = 0;
  for (int y = 0; y < ROWS; y++) {
    for (int x = 0; x < COLS; x++) {
      double dx = x + 0.5 - player.x, dy = y + 0.5 - player.y;
      if (map[y][x] == '*')
        sprites[count++] = (Sprite){dx * dirX + dy * dirY, dy * dirX - dx * dirY};
    }
  }
  qsort(sprites, count, sizeof(Sprite), fartherFirst);
  for (int i = 0; i < count; i++) {
    double depth = sprites[i].depth, aside = sprites[i].aside;
    if (depth < 0.05) continue; // behind the eye
    double size = FOCAL / depth, top = topOf(size);
    double left = W / 2.0 + FOCAL * aside / depth - size / 2;
    for (int column = clip(left, W); column < clip(left + size, W); column++) {
      if (depth >= depths[column]) continue; // behind a wall
      int texX = texel((column + 0.5 - left) / size);
      for (int row = clip(top, H); row < clip(top + size, H); row++) {
        int colour = texture('*', texX, texel((row + 0.5 - top) / size));
        if (colour != CLEAR) put(column, row, colour, 1);
      }
    }
  }
}
// #endregion

void drawView(void) {
  double dirX = cos(player.angle), dirY = sin(player.angle);
  for (int column = 0; column < W; column++) {
    // The ray through the middle of this column (chapter 4)
    double s = 2 * (column + 0.5) / W - 1;
    double rayX = dirX - dirY * PLANE * s, rayY = dirY + dirX * PLANE * s;
    Hit hit = cast(rayX, rayY);
    depths[column] = hit.dist;
    drawFloorAndCeiling(column, rayX, rayY);
    drawWall(column, hit, rayX, rayY);
  }
  drawSprites(dirX, dirY);
}

int isSolid(double x, double y) {
  return isWall(x, y) || (cellAt(x, y) == 'D' && doors[(int)y][(int)x].open < 1);
}

// #region minimap
void drawMinimap(int scale) { // pixels for each cell
  for (int row = 0; row < ROWS * scale; row++) {
    for (int column = 0; column < COLS * scale; column++) {
      double x = (column + 0.5) / scale, y = (row + 0.5) / scale;
      int colour = isSolid(x, y) ? 0xefe5d7 : 0x241d2b;
      if (hypot(x - player.x, y - player.y) < 0.4) colour = 0xff4f6e;
      put(column, row, colour, 1);
    }
  }
}
// #endregion

// The body is a square that reaches 0.2 each way.
int fits(double x, double y) {
  return !isSolid(x - 0.2, y - 0.2) && !isSolid(x + 0.2, y - 0.2) &&
         !isSolid(x - 0.2, y + 0.2) && !isSolid(x + 0.2, y + 0.2);
}

// #region walk
void walk(int forward, int strafe, double seconds) { // -1, 0 or 1 each
  double dirX = cos(player.angle), dirY = sin(player.angle);
  // Walking and strafing at once must be no faster than either.
  double stride = 1.6 * seconds / fmax(hypot(forward, strafe), 1);
  double dx = (dirX * forward - dirY * strafe) * stride;
  double dy = (dirY * forward + dirX * strafe) * stride;
  if (fits(player.x + dx, player.y)) player.x += dx;
  if (fits(player.x, player.y + dy)) player.y += dy;
}
// #endregion

void look(double right, double up) { // in radians
  player.angle += right;
  player.pitch = fmax(-0.5, fmin(player.pitch + up, 0.5));
}

// #region jump
void moveEye(int jumps, int crouches, double seconds) {
  double rest = crouches ? 0.25 : 0.5;
  if (jumps && player.eye == rest) player.rise = 2; // cells a second, upwards
  player.rise -= 6 * seconds; // gravity
  player.eye += player.rise * seconds;
  if (player.eye <= rest) { player.eye = rest; player.rise = 0; }
}
// #endregion

// Opens or shuts the door that is up to two cells ahead.
void useDoor(void) {
  for (double reach = 0.5; reach <= 2; reach += 0.5) {
    double x = player.x + cos(player.angle) * reach;
    double y = player.y + sin(player.angle) * reach;
    if (cellAt(x, y) == 'D') { doors[(int)y][(int)x].goal ^= 1; return; }
  }
}

// #region slide
void slideDoors(double seconds) {
  for (int y = 0; y < ROWS; y++) {
    for (int x = 0; x < COLS; x++) {
      double gapX = fabs(player.x - x - 0.5), gapY = fabs(player.y - y - 0.5);
      // Half a cell and the body's reach: never shut on the player.
      if (doors[y][x].open > 0 && gapX <= 0.7 && gapY <= 0.7)
        doors[y][x].goal = 1;
      double travel = (doors[y][x].goal ? 1.5 : -1.5) * seconds;
      doors[y][x].open = fmax(0, fmin(doors[y][x].open + travel, 1));
    }
  }
}
// #endregion

void update(const int held[256], double seconds) {
  look((held['d'] - held['a']) * 2 * seconds, (held['r'] - held['f']) * seconds);
  walk(held['w'] - held['s'], held['e'] - held['q'], seconds);
  moveEye(held['j'], held['c'], seconds);
  slideDoors(seconds);
}

// BMP: a header of little-endian numbers, then the rows from the bottom up
int save(const char *name) {
  FILE *file = fopen(name, "wb");
  if (!file) { perror(name); return 1; }
  long header[13] = {54 + sizeof frame, 0, 54, 40, W, H, 1 | 24 << 16};
  fputs("BM", file);
  for (int i = 0; i < 52; i++) fputc(header[i / 4] >> i % 4 * 8 & 255, file);
  for (int row = H - 1; row >= 0; row--) {
    fwrite(frame[row], 3, W, file);
    fwrite("\0\0\0", 1, W % 4, file); // a row is a multiple of 4 bytes long
  }
  return fclose(file) != 0;
}

// Each letter of the argument is a key that is held for a quarter of a second.
int main(int argc, char **argv) {
  for (const char *key = argc > 1 ? argv[1] : ""; *key; key++) {
    int held[256] = {0};
    held[(unsigned char)*key] = 1;
    if (*key == ' ') useDoor();
    for (int tick = 0; tick < 15; tick++) update(held, 1.0 / 60);
  }
  drawView();
  drawMinimap(4);
  return save("textured.bmp");
}
