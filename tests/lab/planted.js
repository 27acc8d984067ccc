// Mistakes to plant in the solutions: for each step, a mistake's words, then what to replace with
// what in JavaScript and in Python. Two in a row are never the same, so each shows as a change.

const edit = (javascript, python) => ({ javascript, python });
const both = (...replacement) => edit(replacement, replacement);

export const PLANTED = {
  height: {
    "fixed-scale": both("focal / distance", "height / distance"),
    "integer-distance": edit(["/ distance", "/ Math.trunc(distance)"], ["/ distance", "/ int(distance)"]),
    "whole-angle": both("fov / 2", "fov"),
    "radians-twice": both("fov / 2", "fov * 3.14159265 / 180 / 2"),
    "clipped-bar": edit(
      ["focal / distance", "Math.min(height, focal / distance)"],
      ["focal / distance", "min(height, focal / distance)"],
    ),
  },
  ray: {
    "equal-angles": edit(
      [/return .*/, "return [Math.cos(angle + screenX * fov / 2), Math.sin(angle + screenX * fov / 2)];"],
      [/return .*/, "return math.cos(angle + screen_x * fov / 2), math.sin(angle + screen_x * fov / 2)"],
    ),
    "mirrored-view": both("plane = ", "plane = -"),
    "unrotated-plane": both(/-dir_?y \* plane, dir_?x \* plane/i, "0, plane"),
    "mirrored-view unrotated-plane": both(/-dir_?y \* plane, dir_?x \* plane/i, "0, -plane"),
    "integer-camera": edit(
      ["(2 * (column + 0.5)) / width", "Math.trunc(2 * column / width)"],
      ["2 * (column + 0.5) / width", "2 * column // width"],
    ),
  },
  dda: {
    "late-distance": edit(
      ["side, length]", "side, side ? sideDistY : sideDistX]"],
      ["map_y, side, length", "map_y, side, side_dist_y if side else side_dist_x"],
    ),
    "swapped-axes": edit(["[mapY][mapX]", "[mapX][mapY]"], ["[map_y][map_x]", "[map_x][map_y]"]),
    "integer-distance": edit(
      ["side, length]", "side, length | 0]"],
      ["map_y, side, length", "map_y, side, int(length)"],
    ),
    "fixed-step": edit(
      [
        /while \(true\)[^]*/,
        `for (let far = 0; ; far += 0.02) {
          [mapX, mapY] = [Math.floor(x + rayX * far), Math.floor(y + rayY * far)];
          if (grid[mapY][mapX]) return [mapX, mapY, 0, far];
        }}`,
      ],
      [
        /while True[^]*/,
        `for far in (i / 50 for i in range(999)):
        map_x, map_y = int(x + ray_x * far), int(y + ray_y * far)
        if grid[map_y][map_x]: return map_x, map_y, 0, far`,
      ],
    ),
  },
  fisheye: {
    "double-correction": both(/math\.cos\(.*\)/i, "$& ** 2"),
    fisheye: both(/ \* math\.cos\(.*\)/i, ""),
  },
  texture: {
    "no-flip": both(/flipped = .*/, "flipped = 0"),
    "all-mirrored": edit(["flipped ?", "!flipped ?"], ["if flipped", "if not flipped"]),
    "wrong-wall-axis": edit(
      ["hitY : hitX", "hitX : hitY"],
      ["hit_y if side == 0 else hit_x", "hit_x if side == 0 else hit_y"],
    ),
  },
  move: {
    "through-walls": both(/!==? 0/, "== 9"),
    sticking: edit(
      [/if \(fits[^]*dy;/, "if (fits(grid, x + dx, y + dy)) [x, y] = [x + dx, y + dy];"],
      [/if fits[^]*= dy/, "if fits(grid, x + dx, y + dy): x, y = x + dx, y + dy"],
    ),
    "diagonal-gap": edit(
      ["if (fits", "if (!grid[(y + dy) | 0][(x + dx) | 0]) return [x + dx, y + dy]; if (fits"],
      ["if fits", "if not grid[int(y + dy)][int(x + dx)]: return x + dx, y + dy\n    if fits"],
    ),
    "swapped-axes": both(/grid(\[.*?\])(\[.*?\])/, "grid$2$1"),
  },
  sprite: {
    "sprite-length": edit(
      ["depth, depth]", "depth, Math.hypot(dx, dy)]"],
      ["depth, depth", "depth, math.hypot(dx, dy)"],
    ),
    "mirrored-view": both("width / 2 +", "width / 2 -"),
  },
};
