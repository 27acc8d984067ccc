/* A cub3D as learners write it, with each bug and each habit on a switch. It shares no code with
 * the renderer.
 *
 *   cub3d KIT MAP [word | name=number]...
 *
 * It writes the first frame as a PPM picture or, with `print`, the checker's line for each column. */

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { NO, SO, WE, EA, TEX = 64 };

static char **switches, map[32][32];
static int W, H, textures[4][TEX][TEX], *screen;
static double pos_x, pos_y, dir_x, dir_y;

static double option(const char *name, double otherwise) {
    size_t length = strlen(name);
    for (char **it = switches; *it; it++)
        if (!strncmp(*it, name, length) && (!(*it)[length] || (*it)[length] == '='))
            return (*it)[length] ? strtod(*it + length + 1, NULL) : 1;
    return otherwise;
}

static int on(const char *name) { return option(name, 0) != 0; }

static FILE *open_in(const char *kit, const char *name) {
    char path[4096];
    snprintf(path, sizeof path, "%s/%s", kit, name);
    FILE *file = fopen(path, "r");
    if (!file) perror(path), exit(1);
    return file;
}

static void load(const char *kit, const char *name) {
    char line[256];
    FILE *file = open_in(kit, name);
    for (int y = 0; fgets(line, sizeof line, file);) {
        if (line[0] != '1') continue;
        for (int x = 0; line[x] > ' '; x++) {
            map[y][x] = line[x] == '1' ? '1' : '0';
            if (!strchr("NSWE", line[x])) continue;
            pos_x = x + option("start", 0.5), pos_y = y + option("start", 0.5);
            dir_x = (line[x] == 'E') - (line[x] == 'W'), dir_y = (line[x] == 'S') - (line[x] == 'N');
        }
        y++;
    }
    fclose(file);

    const char *names[] = {"north.xpm", "south.xpm", "west.xpm", "east.xpm"};
    for (int face = NO; face <= EA; face++) {
        unsigned colours[128], colour;
        char code;
        file = open_in(kit, names[face]);
        for (int y = 0; fgets(line, sizeof line, file);)
            if (sscanf(line, "\"%c c #%x", &code, &colour) == 2) colours[(int)code] = colour;
            else if (strlen(line) > TEX) {
                for (int x = 0; x < TEX; x++) textures[face][y][x] = colours[(int)line[x + 1]];
                y++;
            }
        fclose(file);
    }
}

static int is_wall(int x, int y) {
    static int swapped = -1;
    if (swapped < 0) swapped = on("swapped-axes");
    return x < 0 || y < 0 || x > 31 || y > 31 || (swapped ? map[x][y] : map[y][x]) != '0';
}

/* How many rays away the wall is. */
static double dda(double ray_x, double ray_y, int *side) {
    int x = (int)pos_x, y = (int)pos_y;
    double delta_x = ray_x == 0 ? 1e30 : fabs(1 / ray_x), delta_y = ray_y == 0 ? 1e30 : fabs(1 / ray_y);
    double side_x = (ray_x < 0 ? pos_x - x : x + 1 - pos_x) * delta_x;
    double side_y = (ray_y < 0 ? pos_y - y : y + 1 - pos_y) * delta_y;
    do {
        *side = side_x >= side_y;
        if (*side) side_y += delta_y, y += ray_y < 0 ? -1 : 1;
        else side_x += delta_x, x += ray_x < 0 ? -1 : 1;
    } while (!is_wall(x, y));
    if (on("late-distance")) return *side ? side_y : side_x;
    return *side ? side_y - delta_y : side_x - delta_x;
}

static double march(double ray_x, double ray_y, int *side) {
    double step = option("step", 0.1), t = step;
    while (!is_wall(floor(pos_x + ray_x * t), floor(pos_y + ray_y * t))) t += step;
    *side = floor(pos_x + ray_x * t) == floor(pos_x + ray_x * (t - step));
    return t;
}

static int shaded(int colour, double light) {
    return (int)((colour >> 16) * light) << 16 | (int)((colour >> 8 & 255) * light) << 8 | (int)((colour & 255) * light);
}

static void draw_wall(int x, double ray_x, double ray_y, double t, double dist, int side) {
    double fov = option("fov", 66) * M_PI / 180;
    double scale = on("fixed-scale") ? H * option("fixed-scale", 1) : W / 2.0 / tan(fov / 2);
    double height = fmin(scale / dist, 1e7);
    if (!on("exact-heights")) height = (int)height / 2 * 2;
    double top = H / 2 - height / 2 + option("horizon", 0);
    int start = fmax(top, 0), end = fmin(top + height + on("inclusive"), H);

    double wall_x = side != on("wrong-wall-axis") ? pos_x + t * ray_x : pos_y + t * ray_y;
    int tex_x = (int)((wall_x - floor(wall_x)) * TEX * (on("half-texture") ? 0.5 : 1)) % TEX;
    int backwards = side ? ray_y > 0 : ray_x < 0;
    if (on("no-flip") ? 0 : backwards != on("all-mirrored")) tex_x = TEX - 1 - tex_x;

    int face = side ? (ray_y < 0 ? NO : SO) : (ray_x < 0 ? WE : EA);
    if (on(side ? "turn-ns" : "turn-we")) face ^= 1;
    if (on("two-textures")) face &= 2;
    double light = (side ? option("side-shade", 1) : 1) * fmin(1, option("lamp", 99) / dist);

    double step = (double)TEX / (on("texture-squeezed") ? end - start : height) * option("tex-step", 1);
    double tex_y = on("texture-squeezed") || on("texture-unclipped") ? 0 : fmax(0, start - top) * step;
    int upside_down = on("upside-down"), flat = on("flat");
    for (int y = start; y < end; y++, tex_y += step) {
        int row = (int)tex_y % TEX;
        screen[y * W + x] = shaded(flat ? 0x996633 : textures[face][upside_down ? TEX - 1 - row : row][tex_x], light);
    }
}

static void cast(int x) {
    double fov = option("fov", 66) * M_PI / 180, hand = on("mirrored-view") ? -1 : 1;
    int column = x - x % (int)option("column", 1), side;
    double camera_x = on("integer-camera") ? 2 * column / W - 1 : 2 * (column + option("sample", 0)) / W - 1;
    camera_x += option("lopsided", 0) * camera_x * camera_x;

    double ray_x, ray_y, cosine;
    if (on("equal-angles") || on("by-angle")) {
        double turn = hand * (on("equal-angles") ? camera_x * fov / 2 : atan(camera_x * tan(fov / 2)));
        ray_x = cos(atan2(dir_y, dir_x) + turn), ray_y = sin(atan2(dir_y, dir_x) + turn);
        cosine = cos(turn);
    } else {
        double plane_x = -dir_y, plane_y = dir_x;
        if (on("unrotated-plane")) plane_x = option("unrotated-plane", 1) == 2, plane_y = !plane_x;
        ray_x = dir_x + hand * plane_x * tan(fov / 2) * camera_x;
        ray_y = dir_y + hand * plane_y * tan(fov / 2) * camera_x;
        cosine = 1 / hypot(ray_x, ray_y);
    }

    double t = on("fixed-step") ? march(ray_x, ray_y, &side) : dda(ray_x, ray_y, &side);
    double dist = t * hypot(ray_x, ray_y) * (on("fisheye") ? 1 : cosine);
    if (on("double-correction")) dist *= cosine;
    if (on("integer-distance")) dist = (int)(dist + 1e-9);
    if (on("float")) dist = (float)dist;

    if (on("print")) printf("ray x=%d w=%d dist=%.*f\n", x, W, (int)option("digits", 6), dist * option("tile", 1));
    else draw_wall(x, ray_x, ray_y, t, dist, side);
}

static void box(double left, double top, double width, double height, int colour) {
    for (int y = fmax(top, 0); y < top + height && y < H; y++)
        for (int x = fmax(left, 0); x < left + width && x < W; x++) screen[y * W + x] = colour;
}

static void draw_overlays(void) {
    int corner = option("minimap", 0) - 1, cell = H / 44;
    const int styles[][2] = {{0xffffff, 0x000000}, {0x444444, 0xcccccc}, {0xff0000, 0xffffff}, {0x0000ff, 0x806040}};
    for (int y = 0; y < 11 && corner >= 0; y++)
        for (int x = 0; x < 11; x++)
            box((corner & 1 ? W - 12 * cell : 8) + x * cell, (corner & 2 ? H - 12 * cell : 8) + y * cell, cell, cell,
                styles[(int)option("style", 0)][map[y][x] != '1']);
    if (on("crosshair")) {
        int colour = option("crosshair", 0) == 2 ? 0x00ff00 : 0xffffff;
        box(W / 2 - H / 50, H / 2 - 1, H / 25, 3, colour), box(W / 2 - 1, H / 2 - H / 50, 3, H / 25, colour);
    }
    const int metals[] = {0x202020, 0x777777, 0x101010, 0xb07850, 0x555a66, 0xdddddd};
    for (int i = 0; i < 12 && on("weapon"); i++)
        box(W * option("weapon", 0) - (i + 3) * H / 90.0, H * (0.56 + i * 0.037), (i + 3) * H / 45.0, H, metals[i % 6]);
    for (int i = 0; i < 40 && on("status-bar"); i++)
        box(i * W / 40.0, H * 0.88, W / 40.0 + 1, H, metals[i % 5]);
}

int main(int count, char **words) {
    if (count < 3) return 2;
    switches = words + 3;
    W = option("width", 640), H = option("height", 480);
    load(words[1], words[2]);

    screen = malloc(sizeof *screen * W * H);
    int ceiling = option("ceiling", 0xa03cc8), floor_colour = option("floor", 0x00c8c8);
    double dusk = option("dusk", 0);
    for (int y = 0; y < H; y++)
        box(0, y, W, 1, shaded(y < H / 2 + option("horizon", 0) ? ceiling : floor_colour, 1 - dusk + dusk * abs(2 * y - H) / H));
    for (int x = 0; x < W; x++) cast(x);
    if (on("print")) return 0;

    draw_overlays();
    printf("P6 %d %d 255\n", W, H);
    for (int i = 0; i < W * H; i++) putchar(screen[i] >> 16), putchar(screen[i] >> 8), putchar(screen[i]);
    return 0;
}
