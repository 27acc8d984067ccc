// Each step written rightly, and as unlike the lab's own solution as may be.

export const OTHER_WAYS = {
  javascript: {
    height: `const barHeight = (d, w, h, fov) => Math.round((w * Math.cos(fov / 2)) / (2 * d * Math.sin(fov / 2)));`,
    // Through the column's edge, by its angle, and of length 1.
    ray: `function columnRay(x, w, heading, fov) {
      turn = Math.atan((2 * x / w - 1) * Math.tan(fov / 2));
      return [Math.cos(heading + turn), Math.sin(heading + turn)];
    }`,
    // No running sums: the distance to each next line is worked out anew.
    dda: `function castRay(grid, x, y, ...ray) {
      const [from, cell] = [[x, y], [x | 0, y | 0]];
      for (;;) {
        const far = ray.map((part, i) => (part ? (cell[i] + (part > 0) - from[i]) / part : Infinity));
        const side = far[1] <= far[0];
        cell[+side] += Math.sign(ray[+side]);
        if (grid[cell[1]][cell[0]]) return [...cell, side, far[+side]];
      }
    }`,
    fisheye: `const { cos, sin } = Math;
      const perpendicularDistance = (l, a, b) => l * cos(a) * cos(b) + l * sin(a) * sin(b);`,
    texture: `function textureColumn(x, y, side, rayX, rayY, size) {
      const rightwards = side ? -Math.sign(rayY) * x : Math.sign(rayX) * y;
      return Math.floor(rightwards * size) & (size - 1); // </script><!-- is no end of the download
    }`,
    // A point with no body, which goes right up to the wall.
    move: `const cos = (grid, x, y) => grid[y | 0][x | 0] === 0;
    function move(grid, x, y, dx, dy) {
      for (let i = 0; i < 10; i++) if (cos(grid, x, y + dy / 10)) y += dy / 10;
      for (let i = 0; i < 10; i++) if (cos(grid, x + dx / 10, y)) x += dx / 10;
      return [x, y];
    }`,
    sprite: `function spriteColumn(dx, dy, angle, width, fov) {
      const off = Math.atan2(dy, dx) - angle;
      return [Math.floor(width / 2 * (1 + Math.tan(off) / Math.tan(fov / 2))), Math.hypot(dx, dy) * Math.cos(off)];
    }`,
  },
  python: {
    // This step and the next each have a `helper` of their own.
    height: `from math import *
def helper(fov): return 2 * tan(fov / 2)
def bar_height(d, w, h, fov):
\treturn int(w / helper(fov) / d)`,
    ray: `import math as m
def helper(x, w): return 2 * x / (w - 1) - 1
def column_ray(x, w, heading, fov):
  turn = m.atan(helper(x, w) * m.tan(fov / 2))
  return [5 * m.cos(heading + turn), 5 * m.sin(heading + turn)]`,
    dda: `import math
def cast_ray(grid, x, y, *ray):
    start, cell = (x, y), [int(x), int(y)]
    while not grid[cell[1]][cell[0]] or cell == [int(x), int(y)]:
        far = [(c + (r > 0) - s) / r if r else math.inf for c, r, s in zip(cell, ray, start)]
        side = far[1] <= far[0]
        cell[side] += 1 if ray[side] > 0 else -1
    return float(cell[0]), cell[1], side, far[side]`,
    fisheye: `import cmath
perpendicular_distance = lambda length, a, b: cmath.rect(length, b - a).real`,
    texture: `def texture_column(x, y, side, ray_x, ray_y, size):
    u = (x, y)[1 - side] % 1
    if (ray_x < 0, ray_y > 0)[side]:
        u = 1 - u
    return u * size // 1`,
    // It looks a quarter of a cell ahead.
    move: `from math import copysign
def move(grid, x, y, dx, dy):
    x += dx * (grid[int(y)][int(x + dx + copysign(0.25, dx))] == 0)
    y += dy * (grid[int(y + dy + copysign(0.25, dy))][int(x)] == 0)
    return x, y`,
    sprite: `from math import atan2, cos, hypot, tan
def sprite_column(dx, dy, angle, width, fov):
    off = atan2(dy, dx) - angle
    return width / 2 * (1 + tan(off) / tan(fov / 2)) - 0.5, hypot(dx, dy) * cos(off)`,
  },
};
