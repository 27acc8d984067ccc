import { axeViolations, expect, test } from "../support/maze.js";
import {
  CHOSEN,
  differs,
  extent,
  inRoom,
  manualFrames,
  overlay,
  PLAYER,
  POINTERS,
  pointOf,
  poll,
  WALL,
} from "./support.js";

const outside = (maze) => maze.element.locator('[part="outside"]');
const drawn = (maze) => overlay(maze, outside(maze));
/** The ceiling's colour in `WITH_CEILING`, which only the renderer's picture has. */
const CEILING = [0, 200, 200];
const WITH_CEILING = inRoom("6,6,0").replace('map="', `map="C ${CEILING}\n`);

for (const [name, panels, device] of [
  ["in the view's place", "outside", {}],
  ["beside the view", "view outside", {}],
  ["on a phone", "outside", { viewport: { width: 390, height: 844 }, deviceScaleFactor: 3 }],
]) {
  test.describe(name, () => {
    test.use(device);
    test("the last frame is the first-person picture, to the pixel", async ({ open }) => {
      const maze = await open(`panels="${panels}" timeline="100" map="gallery" pose="2.5,8.6,340"`);
      for (const settings of [
        {},
        { rays: 20, fov: 100, pitch: 17, eyeHeight: 0.2 },
        { rays: "native", map: "classic", mistakes: "sliding-floor", compare: true },
      ]) {
        await maze.set(settings);
        await expect.poll(async () => differs(await drawn(maze), await maze.pixels())).toBe(false);
      }
    });
  });
}

test("the timeline goes from the flat map, by one bar and a sweep, to the whole picture", async ({
  open,
}) => {
  const maze = await open(`panels="outside" ${WITH_CEILING} layers=""`);
  const at = async (timeline) => {
    await maze.role("slider", "Timeline").fill(String(timeline));
    await maze.frames();
    return drawn(maze);
  };
  const eye = extent(await at(0), PLAYER);
  const map = extent(await maze.pixels(outside(maze).locator("canvas").first()), WALL);
  expect(Math.abs(map.width - map.height)).toBeLessThanOrEqual(2);
  expect(Math.abs(eye.y - map.y)).toBeLessThanOrEqual(2);

  expect(extent(await at(25), CHOSEN).width).toBe(-Infinity);
  const oneRay = await at(50);
  expect(extent(oneRay, WALL).height).toBeGreaterThan(4 * extent(oneRay, WALL).width);
  expect(extent(oneRay, CEILING).width).toBe(-Infinity);
  await expect(maze.role("group", "From outside").getByRole("status")).toContainText("one bar");

  const [early, late, whole] = [await at(57), await at(66), await at(75)].map((it) => extent(it, CEILING));
  expect([early.left, late.left]).toEqual([whole.left, whole.left]);
  expect(early.right < late.right && late.right < whole.right).toBe(true);
});

test("it follows the field of view and the selected ray", async ({ open }) => {
  const maze = await open(`panels="outside" ${WITH_CEILING} layers="" timeline="50" column="10" readouts=""`);
  const bar = async (settings) => (await maze.set(settings), extent(await drawn(maze), WALL));
  const [left, right] = [await bar({}), await bar({ column: 150 })];
  expect(right.x - left.x).toBeGreaterThan(100);
  // The focal length at 40° is 2.7 times that at 90°.
  const [wide, narrow] = [await bar({ column: 80, fov: 90 }), await bar({ fov: 40 })];
  expect(narrow.height / wide.height).toBeGreaterThan(2);
});

for (const { name, device, drag } of POINTERS) {
  test.describe(name, () => {
    test.use(device);
    test("a drag orbits, and leaves the player where they are", async ({ open, page }) => {
      const maze = await open(`panels="outside" ${inRoom("6,6,0")}`);
      await maze.frames(3);
      const before = extent(await drawn(maze), PLAYER);
      await drag(page, await pointOf(outside(maze), 0.3, 0.3), await pointOf(outside(maze), 0.6, 0.3));
      await expect.poll(async () => extent(await drawn(maze), PLAYER).x).toBeGreaterThan(before.x + 40);
      expect(await maze.get("pose")).toEqual({ x: 6, y: 6, angle: 0 });
    });
  });
}

test("the arrow keys orbit and W walks", async ({ open, page }) => {
  const maze = await open(`panels="outside controls" ${inRoom("6,6,0")}`);
  await page.keyboard.press("Tab");
  await expect(outside(maze)).toBeFocused();
  const before = await drawn(maze);
  await page.keyboard.press("ArrowLeft");
  await expect.poll(async () => differs(await drawn(maze), before)).toBe(true);
  expect(await maze.get("pose")).toEqual({ x: 6, y: 6, angle: 0 });
  await page.keyboard.press("KeyW");
  expect((await maze.get("pose")).x).toBeGreaterThan(6);
  expect(await axeViolations(page)).toEqual([]);
});

test("stepping outside pulls the camera from the eye, Play tells the story, and then all is idle", async ({
  open,
  page,
}) => {
  const frames = await manualFrames(page);
  const maze = await open('controls="outside" pose="8,8,230"');
  await maze.role("button", "Step outside").click();
  expect([await maze.get("panels"), await maze.get("timeline")]).toEqual(["controls outside", 100]);
  await frames.run(10, 50);
  expect(await maze.get("timeline")).toBeGreaterThan(80);
  await frames.run(30, 50);
  expect(await maze.get("timeline")).toBe(75);

  await maze.role("button", "Play the story").click();
  await frames.run(11, 100);
  expect(await maze.get("timeline")).toBeCloseTo(6.5);
  await maze.role("button", "Step back in").click();
  await frames.run(30, 100);
  expect(await maze.get("panels")).toBe("view controls");
  await expect(maze.role("button", "Step outside")).toBeFocused();
  await expect.poll(() => frames.run(2).then(frames.waiting)).toBe(0);
});

test("under reduced motion, nothing glides and Play goes an act at a time", async ({ open, page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await manualFrames(page);
  const maze = await open('controls="outside"');
  await maze.role("button", "Step outside").click();
  for (const timeline of [75, 100, 0, 25]) {
    await poll(maze, "timeline").toBe(timeline);
    await maze.role("button", "Play the story").click();
  }
  await maze.call("reset");
  expect([await maze.get("panels"), await maze.get("timeline")]).toEqual(["view controls", 75]);
});
