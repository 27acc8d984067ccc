import { expect, test } from "../support/maze.js";
import {
  about,
  bars,
  BLUE,
  brightness,
  countDown,
  dataUrl,
  expectColour,
  expectWithin,
  extent,
  FLAT,
  focal,
  GREEN,
  inRoom,
  overlay,
  PLAYER,
  png,
  radians,
  range,
  room,
  sample,
  spread,
  survey,
  WALL,
  WALL_2,
} from "./support.js";

const PILLAR = { "6,5": "2" };
const middleBar = async (maze) => countDown(await maze.pixels(), 320, WALL);

test("a near wall is large, and a far one small and dark", async ({ open }) => {
  const maze = await open(`${inRoom("9,5.5,0")} ${FLAT}`);
  const look = async (x) => {
    await maze.set({ layers: "fog", pose: { x, y: 5.5, angle: 0 } });
    const image = await maze.pixels();
    const colour = sample(image, 0.5, 0.5);
    return { light: brightness(colour), height: countDown(image, 320, colour, 0) };
  };
  const [near, far] = [await look(9), await look(3)];
  expect(near.height).toBeGreaterThan(3 * far.height);
  expect(near.light).toBeGreaterThan(1.3 * far.light);
});

test("twice the distance gives half the height", async ({ open }) => {
  const maze = await open(`${inRoom("9,5.5,0")} ${FLAT}`);
  const { width } = await maze.pixels();
  for (const distance of [2, 4, 8]) {
    await maze.set({ pose: { x: 11 - distance, y: 5.5, angle: 0 } });
    expectWithin(await middleBar(maze), (focal() * width) / distance, 2);
  }
});

test("a flat wall's edge is straight with the correction and curved without", async ({ open }) => {
  const maze = await open(`${inRoom("8,6,0")} ${FLAT}`);
  const straight = bars(await maze.pixels());
  expect(spread(straight)).toBe(0);
  await maze.role("checkbox", "Fisheye correction").uncheck();
  await maze.frames();
  const curved = bars(await maze.pixels());
  expectWithin(curved[320], straight[320], 2);
  for (const edge of [curved[0], curved.at(-1)]) expectWithin(edge, straight[0] * Math.cos(radians(33)), 2);
});

for (const [shape, ratio] of [
  ["16:10", ""],
  ["square", "1"],
  ["wide", "2"],
]) {
  test(`a face stays square from telephoto to wide in a ${shape} view`, async ({ open }) => {
    const after = ratio && `<style>::part(view) { aspect-ratio: ${ratio} }</style>`;
    const maze = await open(`${inRoom("2,5.5,0", PILLAR)} ${FLAT}`, { after });
    for (const fov of [40, 66, 110]) {
      await maze.set({ fov });
      const image = await maze.pixels();
      expect(image.width / image.height).toBeCloseTo(Number(ratio || 1.6), 1);
      const face = extent(image, WALL_2);
      expectWithin(face.width, (focal(fov) * image.width) / 4, 2);
      expectWithin(face.height, face.width, 2);
    }
  });
}

test("the floor's tiles meet the wall's foot", async ({ open }) => {
  const floor = dataUrl(png((x) => (x < 0.75 ? BLUE : GREEN)));
  const maze = await open(`${inRoom("9,5.5,0")} ${FLAT} texture-floor="${floor}"`);
  await maze.set({ layers: "floor" });
  const image = await maze.pixels();
  const rowAt = (distance) => image.height / 2 + (focal() * image.width) / 2 / distance;
  const foot = extent(image, WALL).bottom;
  expectWithin(foot, rowAt(2), 1);
  await maze.set({ layers: "floor textures" });
  // The last quarter of the last cell is green.
  const strip = extent(await maze.pixels(), GREEN);
  expect(strip.top).toBe(foot);
  expectWithin(strip.bottom, rowAt(1.75), 1.5);
});

test("ray() gives the answer worked out by hand", async ({ open }) => {
  // The middle of nine rays runs along the heading: three cells south for every four east.
  const angle = (Math.atan2(3, 4) * 180) / Math.PI;
  const maze = await open(`${inRoom(`8.5,2.25,${angle}`)} rays="9"`);
  const step = (cell, side, x, y) => ({ cell, side, sideDistX: about(x), sideDistY: about(y) });
  expect(await maze.call("ray", 4)).toEqual({
    angle: about(angle),
    cell: [11, 4],
    point: [about(11), about(4.125)],
    side: 0,
    distance: about(3.125),
    length: about(3.125),
    wallX: about(0.125),
    textureX: expect.any(Number),
    height: about((focal() * 1.6) / 3.125),
    pixels: about((focal() * 9) / 3.125),
    steps: [
      step([9, 2], 0, 0.625, 1.25),
      step([9, 3], 1, 1.875, 1.25),
      step([10, 3], 0, 1.875, 2.917),
      step([10, 4], 1, 3.125, 2.917),
      step([11, 4], 0, 3.125, 4.583),
    ],
  });
});

test("few rays give wide bars with crisp edges", async ({ open }) => {
  const maze = await open(`${inRoom("5,8,30")} layers="" rays="8"`);
  const image = await maze.pixels();
  const heights = bars(image);
  const barWidth = image.width / 8;
  for (const bar of range(8)) {
    const within = heights.slice(Math.ceil(bar * barWidth), Math.floor((bar + 1) * barWidth));
    expect(spread(within)).toBe(0);
  }
  expect(new Set(heights).size).toBeGreaterThan(4);
  // Smoothing would mix the wall's colour with the sky's along its top.
  const colours = new Set(range(image.height).map((y) => String(image.at(5, y))));
  expect(colours.size).toBe(3);
});

test("each layer switches by itself", async ({ open }) => {
  const maze = await open('map="gallery" pose="2,5.75,15" style="width: 400px"');
  const layers = ["textures", "floor", "shade", "fog", "vignette", "sprites"];
  expect(await maze.get("layers")).toBe(layers.join(" "));
  const seen = new Set([(await maze.view.screenshot()).toString("base64")]);
  for (const layer of layers) {
    await maze.set({ layers: layers.filter((other) => other !== layer).join(" ") });
    seen.add((await maze.view.screenshot()).toString("base64"));
  }
  expect(seen.size).toBe(layers.length + 1);
});

test("side 1 is shaded to 0.72, and a wall 12 cells away is dim but not lost in the fog", async ({
  open,
}) => {
  const maze = await open(`map="${room(16)}" pose="3,3,270" layers="shade"`);
  await expectColour(
    maze,
    WALL.map((channel) => channel * 0.72),
  );
  await maze.set({ pose: { x: 3, y: 3, angle: 0 } });
  await expectColour(maze, WALL);
  await maze.set({ layers: "fog" });
  // It is 12² ÷ (12² + 8²) of the way to (64, 42, 66).
  await expectColour(maze, [113, 67, 75]);
});

test("the classic map has four different wall textures", async ({ open }) => {
  const maze = await open('tour="false" layers="textures"');
  const looks = new Set();
  for (const [x, y, angle] of [
    [2.5, 1.6, 270],
    [5.5, 1.6, 270],
    [1.6, 7.5, 180],
    [13.5, 1.6, 270],
  ]) {
    await maze.set({ pose: { x, y, angle } });
    const image = await maze.pixels();
    const diagonal = range(50).map((i) => String(sample(image, i / 50, i / 50)));
    expect(new Set(diagonal).size).toBeGreaterThan(5);
    looks.add(String(diagonal));
  }
  expect(looks.size).toBe(4);
});

test.describe("on a dense screen", () => {
  test.use({ deviceScaleFactor: 2 });

  test("the minimap shows walls, the player, and the fan up to its hit points", async ({ open }) => {
    const maze = await open(inRoom("3,5.5,0", PILLAR));
    const minimap = maze.role("img", /^Minimap/);
    const map = await survey(maze, minimap);
    const cells = await maze.pixels(minimap.locator("canvas").first());
    expectWithin(cells.width, 2 * (await minimap.boundingBox()).width, 1);
    expect(cells.at(...map.pixel(6.5, 5.5))).toEqual(WALL_2);

    const fan = await overlay(maze, minimap);
    const isLit = (x, y) => brightness(fan.at(...map.pixel(x, y))) > 0;
    expect(map.place(extent(fan, PLAYER))).toEqual({ x: about(3, 1), y: about(5.5, 1) });
    expect([isLit(5.8, 5.5), isLit(10.8, 2), isLit(10.8, 9)]).toEqual([true, true, true]);
    // Behind the pillar, behind the player, outside the field of view, and in the wall.
    expect([isLit(9, 5.5), isLit(2, 5.5), isLit(4, 3), isLit(11.4, 2)]).toEqual([false, false, false, false]);

    await maze.set({ pose: { x: 8, y: 9, angle: 270 } });
    expect(map.place(extent(await overlay(maze, minimap), PLAYER))).toEqual({
      x: about(8, 1),
      y: about(9, 1),
    });
  });

  test("the canvas has one pixel for each of the device's, through a resize", async ({ open, page }) => {
    const maze = await open('tour="false" rays="native"');
    for (const width of [700, 450]) {
      await page.setViewportSize({ width, height: 900 });
      const pixels = Math.round((await maze.view.boundingBox()).width * 2);
      await expect(maze.view).toHaveJSProperty("width", pixels);
      await expect(maze.element.locator('[part="caption"]')).toContainText(`${pixels} rays`);
    }
  });
});

test("the canvas follows a zoom, which changes the pixel ratio", async ({ open, page }) => {
  const maze = await open('tour="false" layers="" style="width: 400px"');
  const before = await maze.pixels();
  const session = await page.context().newCDPSession(page);
  const metrics = { width: 500, height: 450, deviceScaleFactor: 2, mobile: false };
  await session.send("Emulation.setDeviceMetricsOverride", metrics);
  await expect(maze.view).toHaveJSProperty("width", before.width * 2);
  await expectColour(maze, sample(before, 0.5, 0.5));
});
