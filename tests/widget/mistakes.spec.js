import { axeViolations, expect, test } from "../support/maze.js";
import {
  about,
  allRays,
  bars,
  brightness,
  expectStill,
  extent,
  FLAT,
  gaps,
  inRoom,
  isLike,
  range,
  room,
  rowsOf,
  sample,
  spread,
  WALL_2,
} from "./support.js";

const MISTAKES =
  "equal-angles fixed-scale fixed-step no-flip double-correction mirrored-view all-mirrored swapped-axes unrotated-plane integer-camera integer-distance late-distance wrong-wall-axis texture-unclipped texture-squeezed sprite-length sprite-no-depth sliding-floor".split(
    " ",
  );

test("equal-angles: evenly spaced rays bend a slanting wall despite the correction", async ({ open }) => {
  const maze = await open(`map="${room(40)}" pose="5,37.5,60" fov="100" ${FLAT}`);
  const bend = async () => {
    const heights = bars(await maze.pixels());
    return Math.abs((heights[0] + heights[360]) / 2 - heights[180]);
  };
  expect(await bend()).toBeLessThanOrEqual(2);
  await maze.set({ mistakes: "equal-angles" });
  expect(await bend()).toBeGreaterThan(4);
  await maze.set({ rays: 20 });
  const angles = (await allRays(maze, 20)).map(({ angle }) => angle);
  expect(gaps(angles)).toEqual(range(19).map(() => about(5)));
});

test("fixed-scale: a square face is 0.45 as tall as wide at 40°, and 1.79 at 110°", async ({ open }) => {
  const maze = await open(`${inRoom("3,5.5,0", { "6,5": "2" })} mistakes="fixed-scale" ${FLAT}`);
  for (const [fov, ratio] of [
    [40, 0.45],
    [110, 1.79],
  ]) {
    await maze.set({ fov });
    const face = extent(await maze.pixels(), WALL_2);
    expect(face.height / face.width).toBeCloseTo(ratio, 1);
  }
});

test("fixed-step: rays stop inside the wall, which gets a stepped edge", async ({ open }) => {
  const maze = await open(`${inRoom("9.75,6,0")} ${FLAT}`);
  expect(spread(bars(await maze.pixels()))).toBe(0);
  await maze.set({ mistakes: "fixed-step" });
  expect(gaps(bars(await maze.pixels())).filter((gap) => Math.abs(gap) > 10).length).toBeGreaterThanOrEqual(
    4,
  );
  for (const { length, point } of await allRays(maze, 20)) {
    expect(length).toBeCloseTo(Math.round(length * 10) / 10, 6);
    expect(point[0]).toBeGreaterThanOrEqual(11);
  }
});

test("fixed-step: rays leak between two walls that touch at a corner", async ({ open }) => {
  const maze = await open(inRoom("5.5,5.5,45", { "6,5": "1", "5,6": "1" }));
  const leaks = async () => (await allRays(maze)).filter(({ length }) => length > 2).length;
  expect(await leaks()).toBe(0);
  await maze.set({ mistakes: "fixed-step" });
  expect(await leaks()).toBeGreaterThan(0);
});

test("no-flip: the lettering is mirrored looking south and west", async ({ open }) => {
  const maze = await open(
    'map="111\n101\n111" pose="1.5,1.5,0" fov="90" layers="textures" mistakes="no-flip"',
  );
  const line = async (angle) => {
    await maze.set({ pose: { x: 1.5, y: 1.5, angle } });
    const image = await maze.pixels();
    return range(160).map((column) => brightness(sample(image, (column + 0.5) / 160, 0.35)));
  };
  const [east, south, west, north] = [await line(0), await line(90), await line(180), await line(270)];
  expect(east).not.toEqual(east.toReversed());
  expect([north, south, west]).toEqual([east, east.toReversed(), east.toReversed()]);
});

/** The share of the view's left half that differs from the right picture of the same scene. */
async function wrongShare(maze) {
  const [wrong, chosen] = [await maze.pixels(), await maze.call("getState")];
  // The divider at the far left leaves the right picture, with the same lettering.
  await maze.set({ compare: true, divider: 0 });
  const right = await maze.pixels();
  await maze.set({ compare: chosen.settings.compare ?? false, divider: 50 });
  const spots = range(2500).map((i) => [(i % 50) / 100, Math.floor(i / 50) / 50]);
  const changed = spots.filter((spot) => !isLike(sample(wrong, ...spot), sample(right, ...spot), 24));
  return changed.length / spots.length;
}

test("the gallery has a different thumbnail for each bug, and picking one compares and explains it", async ({
  open,
  page,
}) => {
  const maze = await open('controls="mistakes" style="height: 700px"');
  const tiles = maze.element.locator(".tile");
  await expect(tiles).toHaveCount(19);
  const thumbnails = () => tiles.locator("canvas").evaluateAll((all) => all.map((it) => it.toDataURL()));
  await expect.poll(async () => new Set(await thumbnails()).size).toBe(19);
  for (const [index, word] of ["", ...MISTAKES].entries()) {
    await tiles.nth(index).getByRole("checkbox").check();
    await maze.frames();
    expect([await maze.get("mistakes"), await maze.get("compare")]).toEqual([word, true]);
    const note = maze.role("group", await tiles.nth(index).innerText());
    await expect(note).toContainText(/Symptom: .+Cause: .+Fix: .+;/);
    await expect(note).toBeInViewport();
    expect(await wrongShare(maze), word).toBeGreaterThan(0.04);
  }
  await maze.set({ lang: "ko" });
  await expect(maze.role("group", "미끄러지는 바닥")).toContainText(/증상: .+원인: .+해결: ./);
  expect(await axeViolations(page)).toEqual([]);
});

test("mistakes combine on request, and unpicking the last ends the comparison", async ({ open }) => {
  const maze = await open('controls="mistakes"');
  await maze.role("checkbox", "No flip").check();
  await maze.role("checkbox", "Combine mistakes").check();
  await maze.role("checkbox", "Fixed scale").check();
  expect(await maze.get("mistakes")).toBe("fixed-scale no-flip");
  for (const name of ["No flip", "Fixed scale"]) await maze.role("checkbox", name).uncheck();
  expect([await maze.get("mistakes"), await maze.get("compare")]).toEqual(["", false]);
});

test('"Show me" shows every mistake on a map of one\'s own, whatever its layers', async ({ open }) => {
  const cells = { "3,7": "2", "4,7": "2", "8,2": "3", "4,8": "*" };
  const maze = await open(inRoom("6,3,0", cells));
  for (const mistakes of MISTAKES) {
    await maze.set({ mistakes, layers: "", pitch: 30 });
    await maze.role("button", "Show me").click();
    await expectStill(maze);
    expect(await wrongShare(maze), mistakes).toBeGreaterThan(0.04);
    expect(await rowsOf(maze), mistakes).toEqual(room(12, cells).split("\n"));
  }
});

test("a map that cannot show a mistake makes way for one that can, and comes back", async ({ open }) => {
  const maze = await open(`${inRoom("3,3,0")} mistakes="sprite-no-depth"`);
  await maze.role("button", "Show me").click();
  await maze.frames();
  expect(await wrongShare(maze)).toBeGreaterThan(0.04);
  await maze.role("button", "Back to my map").click();
  expect([await rowsOf(maze), await maze.get("pose")]).toEqual([
    room().split("\n"),
    { x: 3, y: 3, angle: 0 },
  ]);
});

test("a reload during that detour comes back to the map that was brought", async ({ open, page }) => {
  const maze = await open('autosave="work" mistakes="sprite-no-depth" tour="off"');
  await maze.call("loadMap", room(7));
  await maze.role("button", "Show me").click();
  await expect(maze.role("button", "Back to my map")).toBeVisible();
  await page.reload();
  await maze.ready();
  expect(await rowsOf(maze)).toEqual(room(7).split("\n"));
});

test("Compare stays where the difference is plain, and otherwise goes to where it is", async ({ open }) => {
  const maze = await open(`${inRoom("9,6,0")} mistakes="late-distance"`);
  await maze.role("checkbox", "Compare").check();
  expect(await maze.get("pose")).toEqual({ x: 9, y: 6, angle: 0 });
  await maze.set({ compare: false, mistakes: "texture-squeezed" });
  await maze.role("checkbox", "Compare").check();
  await maze.frames();
  expect(await wrongShare(maze)).toBeGreaterThan(0.04);
});
