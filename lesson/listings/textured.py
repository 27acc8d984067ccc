import math
import time
from types import SimpleNamespace

# 1 and 2 are walls, D is a door and * is a plant.
MAP = [
    "111111122222",
    "1.....1....2",
    "1...*.1.*..2",
    "1.....D....2",
    "1..*.*1....2",
    "1.....122D22",
    "1.2........1",
    "1.......*..1",
    "111111111111",
]
W, H, TEX = 160, 100, 32  # small, because Python is slow at pixels
PLANE = math.tan(math.radians(66) / 2)
FOCAL = W / 2 / PLANE
player = SimpleNamespace(x=1.5, y=3.5, angle=0, pitch=0, eye=0.5, rise=0)
frame, depths = [bytes(3)] * (W * H), [0] * W

cells = {(x, y): cell for y, row in enumerate(MAP) for x, cell in enumerate(row)}
plants = [place for place in cells if cells[place] == "*"]
doors = {place: SimpleNamespace(open=0, goal=0)
         for place in cells if cells[place] == "D"}


# Outside the map is wall, so every ray stops.
def cell_at(x, y):
    return cells.get((math.floor(x), math.floor(y)), "1")


def is_wall(x, y):
    return cell_at(x, y) in "12"


def door_at(x, y):
    return doors.get((math.floor(x), math.floor(y)))


# Each texture gives the colour, 0xRRGGBB, in column u of row v.
def paint(kind, u, v):
    if kind == "1":  # bricks
        along = (u + (0 if v % 16 < 8 else 8)) % 16
        if v % 8 == 7 or along == 15:
            return 0xDCC3A8
        return 0xE8906E if v % 8 == 0 or along == 0 else 0xC4603F
    if kind == "2":  # stone
        if u % 16 == 15 or v % 16 == 15:
            return 0x4A5578
        return 0xB4C6E8 if u % 16 == 0 or v % 16 == 0 else 0x8499C8
    if kind == "D":  # planks, with a handle
        if 2 <= u < 5 and 14 <= v < 18:
            return 0xFFD75E
        return 0x1F5F58 if u % 8 == 7 else 0x3A9C90
    if kind == "F":  # floor
        return 0xA87C58 if u == 0 or v == 0 else 0xE0B686
    if kind == "C":  # ceiling
        return 0x4C3020 if u < 5 else 0x65432B if v % 8 == 0 else 0x7C5638
    if v >= 24:  # plant
        return 0x9C4A2C if 11 <= u < 21 else None
    if (u - 15.5) ** 2 + (v - 16) ** 2 > 70:
        return None
    return 0x7CC860 if (u + 2 * v) % 7 < 2 else 0x2F8A46


def pixel(colour, light=1):
    if colour is None:
        return None
    return bytes(round(part * light) for part in colour.to_bytes(3, "big"))


# Painted once, plain and shaded: textures[kind, side][column][row]
textures = {
    (kind, side): [[pixel(paint(kind, u, v), light) for v in range(TEX)]
                   for u in range(TEX)]
    for kind in "12DFC*" for side, light in enumerate([1, 0.72])
}


# The texture column or row that lies a share of the way across, from 0 to 1
def texel(share):
    return int(share * TEX) if share < 1 else TEX - 1


# The whole columns or rows of a stretch that are on the screen
def span(start, length, limit):
    return range(max(round(start), 0), min(round(start + length), limit))


# region looking
# Looking up moves the horizon down the screen.
def horizon():
    return H / 2 + FOCAL * math.tan(player.pitch)


# The row of a bar's top. The part of the wall above the eye is 1 - eye.
def top_of(height):
    return horizon() - height * (1 - player.eye)
# endregion


# region door
# Where a ray meets the panel of the door in this cell, if it does
def hit_door(map_x, map_y, ray_x, ray_y):
    x, y, door = player.x, player.y, doors[map_x, map_y]
    side = 1 if is_wall(map_x - 1, map_y) else 0  # it spans two walls
    if (ray_x if side == 0 else ray_y) == 0:
        return None
    if side == 0:
        dist = (map_x + 0.5 - x) / ray_x
        along = y + dist * ray_y - map_y
    else:
        dist = (map_y + 0.5 - y) / ray_y
        along = x + dist * ray_x - map_x
    if dist < 0 or not door.open <= along < 1:
        return None
    return SimpleNamespace(kind="D", side=side, dist=dist,
                           wall_x=along - door.open)
# endregion


# The DDA (chapter 2). Every distance here is perpendicular.
def cast(ray_x, ray_y):
    x, y = player.x, player.y
    map_x, map_y = math.floor(x), math.floor(y)
    delta_x = abs(1 / ray_x) if ray_x else 1e30
    delta_y = abs(1 / ray_y) if ray_y else 1e30
    side_dist_x = (x - map_x if ray_x < 0 else map_x + 1 - x) * delta_x
    side_dist_y = (y - map_y if ray_y < 0 else map_y + 1 - y) * delta_y
    while True:
        hit = (map_x, map_y) in doors and hit_door(map_x, map_y, ray_x, ray_y)
        if hit:
            return hit
        if side_dist_x < side_dist_y:
            side, dist = 0, side_dist_x
            side_dist_x += delta_x
            map_x += -1 if ray_x < 0 else 1
        else:
            side, dist = 1, side_dist_y
            side_dist_y += delta_y
            map_y += -1 if ray_y < 0 else 1
        if is_wall(map_x, map_y):
            along = y + dist * ray_y if side == 0 else x + dist * ray_x
            return SimpleNamespace(kind=cell_at(map_x, map_y), side=side,
                                   dist=dist, wall_x=along % 1)


# region wall
def draw_wall(column, hit, ray_x, ray_y):
    tex_x = texel(hit.wall_x)
    if ray_x < 0 if hit.side == 0 else ray_y > 0:
        tex_x = TEX - 1 - tex_x
    strip = textures[hit.kind, hit.side][tex_x]

    height = FOCAL / max(hit.dist, 0.05)
    top = top_of(height)
    # Only the rows on the screen are drawn, but tex_y counts from the true top.
    for row in span(top, height, H):
        tex_y = texel((row + 0.5 - top) / height)
        frame[row * W + column] = strip[tex_y]
# endregion


# region floor
def draw_floor_and_ceiling(column, ray_x, ray_y):
    middle, floor, ceiling = horizon(), textures["F", 0], textures["C", 0]
    for row in range(H):
        below = row + 0.5 - middle  # negative on the ceiling
        drop = player.eye if below > 0 else 1 - player.eye
        dist = drop * FOCAL / (abs(below) or 0.01)
        x, y = player.x + ray_x * dist, player.y + ray_y * dist
        texture = floor if below > 0 else ceiling
        frame[row * W + column] = texture[texel(x % 1)][texel(y % 1)]
# endregion


# region sprites
def draw_sprites(dir_x, dir_y):
    # Into camera space: how far ahead, and how far to the right
    sprites = []
    for x, y in plants:
        dx, dy = x + 0.5 - player.x, y + 0.5 - player.y
        sprites.append((dx * dir_x + dy * dir_y, dy * dir_x - dx * dir_y))
    for depth, aside in sorted(sprites, reverse=True):  # farthest first
        if depth < 0.05:  # behind the eye
            continue
        size = FOCAL / depth
        left, top = W / 2 + FOCAL * aside / depth - size / 2, top_of(size)
        for column in span(left, size, W):
            if depth >= depths[column]:  # behind a wall
                continue
            strip = textures["*", 0][texel((column + 0.5 - left) / size)]
            for row in span(top, size, H):
                colour = strip[texel((row + 0.5 - top) / size)]
                if colour:
                    frame[row * W + column] = colour
# endregion


def draw_view():
    dir_x, dir_y = math.cos(player.angle), math.sin(player.angle)
    for column in range(W):
        # The ray through the middle of this column (chapter 4)
        s = 2 * (column + 0.5) / W - 1
        ray_x, ray_y = dir_x - dir_y * PLANE * s, dir_y + dir_x * PLANE * s
        hit = cast(ray_x, ray_y)
        depths[column] = hit.dist
        draw_floor_and_ceiling(column, ray_x, ray_y)
        draw_wall(column, hit, ray_x, ray_y)
    draw_sprites(dir_x, dir_y)


def is_solid(x, y):
    door = door_at(x, y)
    return door.open < 1 if door else is_wall(x, y)


# region minimap
def draw_minimap(scale):  # pixels for each cell
    wall, floor, dot = pixel(0xEFE5D7), pixel(0x241D2B), pixel(0xFF4F6E)
    for row in range(len(MAP) * scale):
        for column in range(len(MAP[0]) * scale):
            x, y = (column + 0.5) / scale, (row + 0.5) / scale
            colour = wall if is_solid(x, y) else floor
            if math.hypot(x - player.x, y - player.y) < 0.4:
                colour = dot
            frame[row * W + column] = colour
# endregion


# The body is a square that reaches 0.2 each way.
def fits(x, y):
    return not any(is_solid(x + dx, y + dy)
                   for dx in (-0.2, 0.2) for dy in (-0.2, 0.2))


# region walk
def walk(forward, strafe, seconds):  # -1, 0 or 1 each
    dir_x, dir_y = math.cos(player.angle), math.sin(player.angle)
    # Walking and strafing at once must be no faster than either.
    stride = 1.6 * seconds / max(math.hypot(forward, strafe), 1)
    dx = (dir_x * forward - dir_y * strafe) * stride
    dy = (dir_y * forward + dir_x * strafe) * stride
    if fits(player.x + dx, player.y):
        player.x += dx
    if fits(player.x, player.y + dy):
        player.y += dy
# endregion


def look(right, up):  # in radians
    player.angle += right
    player.pitch = max(-0.5, min(player.pitch + up, 0.5))


# region jump
def move_eye(jumps, crouches, seconds):
    rest = 0.25 if crouches else 0.5
    if jumps and player.eye == rest:
        player.rise = 2  # cells a second, upwards
    player.rise -= 6 * seconds  # gravity
    player.eye += player.rise * seconds
    if player.eye <= rest:
        player.eye, player.rise = rest, 0
# endregion


# Opens or shuts the door that is up to two cells ahead.
def use_door():
    for reach in (0.5, 1, 1.5, 2):
        door = door_at(player.x + math.cos(player.angle) * reach,
                       player.y + math.sin(player.angle) * reach)
        if door:
            door.goal = 1 - door.goal
            return


# region slide
def slide_doors(seconds):
    for (x, y), door in doors.items():
        gap_x, gap_y = abs(player.x - x - 0.5), abs(player.y - y - 0.5)
        # Half a cell and the body's reach: never shut on the player.
        if door.open > 0 and gap_x <= 0.7 and gap_y <= 0.7:
            door.goal = 1
        travel = (1.5 if door.goal else -1.5) * seconds
        door.open = max(0, min(door.open + travel, 1))
# endregion


def update(held, seconds):
    def axis(more, less):
        return (more in held) - (less in held)

    look(axis("d", "a") * 2 * seconds, axis("r", "f") * seconds)
    walk(axis("w", "s"), axis("e", "q"), seconds)
    move_eye("j" in held, "c" in held, seconds)
    slide_doors(seconds)


# PPM: red, green, blue for each pixel
def picture():
    return b"P6 %d %d 255\n" % (W, H) + b"".join(frame)


def play():
    import tkinter

    window, held = tkinter.Tk(), set()
    window.title("textured.py")
    screen = tkinter.Label(window)
    screen.pack()
    window.bind("<KeyPress>", lambda event: held.add(event.keysym.lower()))
    window.bind("<KeyRelease>", lambda event: held.discard(event.keysym.lower()))
    window.bind("<FocusOut>", lambda event: held.clear())
    window.bind("<space>", lambda event: use_door())

    def tick(before):
        now = time.perf_counter()
        update(held, min(now - before, 0.1))  # never one huge stride
        draw_view()
        draw_minimap(2)
        screen.image = tkinter.PhotoImage(data=picture()).zoom(5)
        screen.configure(image=screen.image)
        window.after(5, tick, now)

    tick(time.perf_counter())
    window.mainloop()


if __name__ == "__main__":
    play()
