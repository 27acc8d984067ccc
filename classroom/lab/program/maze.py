# 내가 만든 광선 투사 미로. 화살표 키로 걷습니다. ¦ My raycasting maze. Walk with the arrow keys.
#   python maze.py
# 창을 여는 대신 첫 장면을 그림 파일로 저장하려면: ¦ To save the first picture in place of opening a window:
#   python maze.py maze.ppm

# {{steps}}


# ---- 위의 함수들로 미로를 그리는 부분 ¦ ---- The rest draws the maze with the functions above
def run_maze():
    import math
    import sys
    import time

    W, H, FOV = 160, 100, math.radians(66)
    GRID = [
        # {{grid}}
    ]
    SPRITES = [
        # {{sprites}}
    ]
    COLOURS = [
        # {{colours}}
    ]
    WALL = [
        # {{wall}}
    ]
    TREE = [
        # {{tree}}
    ]
    LIGHT = {".": 1, "-": 0.75, "#": 0.4}
    LEAVES = {"#": bytes([70, 150, 80]), "-": bytes([130, 84, 50])}
    SIZE = len(WALL)
    x, y, angle = [
        # {{start}}
    ]

    def draw():
        pixels = [bytes([70, 52, 92])] * (W * H // 2) + [bytes([214, 168, 124])] * (W * H // 2)

        # 그림의 열 하나를 막대 높이에 맞춰 늘여 그립니다. ¦ Stretches one column of a picture to a bar's height.
        def draw_bar(column, height, picture, picture_x, inks):
            top = (H - height) / 2
            for row in range(H):
                if top <= row + 0.5 < top + height:
                    mark = picture[int((row + 0.5 - top) / height * SIZE) % SIZE][picture_x]
                    if mark in inks:
                        pixels[row * W + column] = inks[mark]

        distances = []
        for column in range(W):
            ray_x, ray_y = column_ray(column, W, angle, FOV)
            scale = math.hypot(ray_x, ray_y)
            ray_x, ray_y = ray_x / scale, ray_y / scale
            map_x, map_y, side, length = cast_ray(GRID, x, y, ray_x, ray_y)
            distance = max(perpendicular_distance(length, math.atan2(ray_y, ray_x), angle), 0.05)
            distances.append(distance)
            hit_x, hit_y = x + ray_x * length, y + ray_y * length
            texture_x = int(texture_column(hit_x, hit_y, side, ray_x, ray_y, SIZE)) % SIZE
            colour = [part * (0.72 if side else 1) for part in COLOURS[GRID[int(map_y)][int(map_x)] - 1]]
            inks = {mark: bytes(int(part * light) for part in colour) for mark, light in LIGHT.items()}
            draw_bar(column, bar_height(distance, W, H, FOV), WALL, texture_x, inks)

        # 먼 스프라이트부터, 벽보다 가까운 세로줄에만 그립니다. ¦ Sprites go far to near, and only where no wall is nearer.
        places = [sprite_column(sprite_x - x, sprite_y - y, angle, W, FOV) for sprite_x, sprite_y in SPRITES]
        ahead = [place for place in places if place and place[1] >= 0.05]
        for middle, depth in sorted(ahead, key=lambda place: -place[1]):
            size = bar_height(depth, W, H, FOV)
            left = middle - size / 2
            for column in range(W):
                if left <= column + 0.5 < left + size and depth < distances[column]:
                    draw_bar(column, size, TREE, int((column + 0.5 - left) / size * SIZE) % SIZE, LEAVES)
        return b"P6 %d %d 255\n" % (W, H) + b"".join(pixels)

    if len(sys.argv) > 1:
        with open(sys.argv[1], "wb") as file:
            file.write(draw())
        return

    import tkinter

    window = tkinter.Tk()
    window.title("maze")
    screen = tkinter.Label(window)
    screen.pack()
    held = set()
    window.bind("<KeyPress>", lambda event: held.add(event.keysym))
    window.bind("<KeyRelease>", lambda event: held.discard(event.keysym))
    window.bind("<FocusOut>", lambda event: held.clear())

    def frame(before):
        nonlocal x, y, angle
        now = time.monotonic()
        seconds = min(now - before, 0.1)
        angle += (("Right" in held) - ("Left" in held)) * 2 * seconds
        stride = (("Up" in held) - ("Down" in held)) * 2 * seconds
        if stride:
            x, y = move(GRID, x, y, math.cos(angle) * stride, math.sin(angle) * stride)
        if held or not screen["image"]:
            screen.picture = tkinter.PhotoImage(data=draw()).zoom(4)
            screen["image"] = screen.picture
        window.after(15, frame, now)

    frame(time.monotonic())
    window.mainloop()


run_maze()
