// Runs the programs that the lesson prints, and compares them with the widget.

import { execFile } from "node:child_process";
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";
import { Maze, expect, test } from "../support/maze.js";
import { PAGES, allRays, figure, listing, openLesson, radians, resize } from "./lesson.js";

const run = promisify(execFile);

/** Both programs run with this cell of the outer wall taken out, so that some rays leave the map. */
const HOLE = { x: 0, y: 4 };
const POSES = [
  ...[3, 47, 90, 133, 180, 221, 270, 316].map((angle) => ({ x: 4.37, y: 3.61, angle })),
  { x: 1.41, y: 4.43, angle: 175 },
  // On two grid lines, and nearer to a wall than the minimum distance.
  { x: 5, y: 4, angle: 11 },
  { x: 8.98, y: 5.3, angle: 0 },
];

/** For each pose, the pose that the widget took and its rays. */
async function widgetScenes(maze) {
  const rows = (await maze.get("mapText")).split("\n").filter((row) => /^[\d.]+$/.test(row));
  rows[HOLE.y] = `0${rows[HOLE.y].slice(1)}`;
  await maze.call("loadMap", rows.join("\n"));
  const scenes = [];
  for (const pose of POSES) {
    await maze.set({ pose });
    scenes.push({ ...(await maze.get("pose")), rays: await allRays(maze) });
  }
  expect(scenes.some(({ rays }) => rays.some(({ cell }) => cell[0] < 0))).toBe(true);
  return scenes;
}

function expectSameHits(hits, scenes) {
  const rays = scenes.flatMap((scene) => scene.rays);
  expect(hits).toHaveLength(rays.length);
  const differences = rays.flatMap((ray, index) => {
    const hit = hits[index];
    const isSame =
      String([hit.mapX, hit.mapY, hit.side, hit.texX]) === String([...ray.cell, ray.side, ray.textureX]) &&
      Math.abs(hit.dist - ray.distance) < 1e-9 &&
      Math.abs(hit.height / ray.pixels - 1) < 1e-9;
    return isSame ? [] : [{ hit, ray }];
  });
  expect(differences.slice(0, 3)).toEqual([]);
}

/** The programs add a stripe to each cell and may round a bar's ends differently. */
function expectSameScene(at, picture) {
  let alike = 0;
  for (let y = 0; y < picture.height; y++) {
    for (let x = 0; x < picture.width; x++) {
      const colour = at(x, y);
      alike += picture.at(x, y).every((part, index) => Math.abs(part - colour[index]) < 6);
    }
  }
  expect(alike / (picture.width * picture.height)).toBeGreaterThan(0.96);
}

/** A ray due east from (1.5, 3) runs along a grid line, where 0 × infinity lies in wait. */
function expectAlongTheAxis(hit, map) {
  const wall = map[3].findIndex((cell, x) => x > 1 && cell !== 0);
  expect(hit).toMatchObject({ mapX: wall, mapY: 3, side: 0, dist: wall - 1.5 });
}

const printedMap = async (page) =>
  JSON.parse((await listing(page, "array")).match(/\[.*\]/s)[0].replace(/,\s*\]$/, "]"));

const C_DRIVER = `
#define main listing_main
#include "maze.c"
#undef main
int main(void) {
  double x, y, angle;
  int column;
  map[${HOLE.y}][${HOLE.x}] = 0;
  while (scanf("%lf %lf %lf %d", &x, &y, &angle, &column) == 4) {
    Hit h = cast(x, y, angle, column);
    printf("%d %d %d %d %.17g %.17g\\n", h.mapX, h.mapY, h.side, h.texX, h.dist, h.height);
  }
  return 0;
}
`;

/** Calls the listing's `cast` with each list of arguments. */
async function castInC(source, questions, cwd) {
  await writeFile(join(cwd, "maze.c"), `${source}\n`);
  await writeFile(join(cwd, "driver.c"), C_DRIVER);
  await run("cc", "-std=c99 -Wall -Wextra -Werror driver.c -o driver -lm".split(" "), { cwd });
  const driver = run(join(cwd, "driver"));
  driver.child.stdin.end(questions.flat().join(" "));
  const lines = (await driver).stdout.trim().split("\n");
  return lines.map((line) => {
    const [mapX, mapY, side, texX, dist, height] = line.split(" ").map(Number);
    return { mapX, mapY, side, texX, dist, height };
  });
}

for (const lang of Object.keys(PAGES)) {
  test.describe(lang, () => {
    test.beforeEach(({ page, site }) => openLesson(page, site, lang));

    test("the JavaScript program draws the figure, walks, and agrees with ray()", async ({ page, site }) => {
      const maze = await resize(await figure(page, "code"));
      const picture = await maze.pixels();
      const [scenes, map] = [await widgetScenes(maze), await printedMap(page)];
      site.files.set("/class/maze.html", { body: await listing(page, "js") });
      site.files.set("/favicon.ico", { body: "" });
      await page.goto(`${site.base}maze.html`);
      const program = new Maze(page.locator("canvas"));
      await program.frames();
      expectSameScene((await program.pixels(program.element)).at, picture);
      expect(await page.evaluate("map")).toEqual(map);

      // Column 159.5 is the very middle, where rayY is 0.
      expectAlongTheAxis(await page.evaluate("cast(1.5, 3, 0, 159.5)"), map);

      await page.evaluate("x = 1.3, angle = Math.PI * 1.2");
      await page.keyboard.down("ArrowUp");
      await expect.poll(() => page.evaluate("y"), "it slides along the wall").toBeLessThan(3.1);
      await page.keyboard.up("ArrowUp");
      expect(await page.evaluate("x")).toBeGreaterThanOrEqual(1.2);

      await page.evaluate(`map[${HOLE.y}][${HOLE.x}] = 0`);
      const hits = await page.evaluate(
        (poses) =>
          poses.flatMap((pose) => Array.from({ length: 320 }, (_, i) => globalThis.cast(...pose, i))),
        scenes.map(({ x, y, angle }) => [x, y, radians(angle)]),
      );
      expectSameHits(hits, scenes);
    });

    test("the C program draws the figure and agrees with ray()", async ({ page }, testInfo) => {
      const cwd = testInfo.outputPath();
      await mkdir(cwd, { recursive: true });
      await writeFile(join(cwd, "maze.c"), `${await listing(page, "c")}\n`);
      await run("sh", ["-c", await listing(page, "command")], { cwd });
      const [magic, ...words] = (await readFile(join(cwd, "maze.ppm"), "utf8")).trim().split(/\s+/);
      const [width, height, , ...parts] = words.map(Number);
      expect([magic, parts.length]).toEqual(["P3", width * height * 3]);
      const at = (x, y) => parts.slice((y * width + x) * 3, (y * width + x + 1) * 3);
      const maze = await resize(await figure(page, "code"));
      expectSameScene(at, await maze.pixels());

      const scenes = await widgetScenes(maze);
      const source = await listing(page, "c");
      const questions = scenes.flatMap(({ x, y, angle, rays }) =>
        rays.map((_, column) => [x, y, radians(angle), column]),
      );
      expectSameHits(await castInC(source, questions, cwd), scenes);

      // With an odd width, the middle column's rayY is 0.
      const [hit] = await castInC(source.replace("W = 320", "W = 321"), [[1.5, 3, 0, 160]], cwd);
      expectAlongTheAxis(hit, await printedMap(page));
    });
  });
}

test("the first chapter's figure shows the printed array", async ({ page, site }) => {
  await openLesson(page, site, "ko");
  const text = await (await figure(page, "grid")).get("mapText");
  const rows = text.replaceAll(".", "0").match(/^\d+$/gm);
  expect(rows).toEqual((await printedMap(page)).map((row) => row.join("")));
});

test("a listing is copied whole, or selected where there is no clipboard", async ({
  page,
  context,
  site,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await openLesson(page, site, "en");
  const [js, c] = await page.locator(".program button").all();
  await js.click();
  await expect(js).toHaveText("Copied");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(`${await listing(page, "js")}\n`);

  await page.evaluate(() => delete Navigator.prototype.clipboard);
  await c.click();
  await expect(c).toContainText("Selected");
  expect((await page.evaluate(() => String(getSelection()))).trim()).toBe(await listing(page, "c"));
});
