import { expect, test } from "../support/maze.js";
import {
  about,
  allRays,
  CHOSEN,
  expectWithin,
  extent,
  hold,
  inRoom,
  overlay,
  POINTERS,
  pointOf,
  poll,
  pollPose,
  recordLabels,
  slope,
  speech,
  survey,
  topMap,
} from "./support.js";

const SCENE = `${inRoom("3.5,5.5,0")} rays="40"`;
const readout = (maze) => maze.role("group", "The selected ray");
const columnPoint = (maze, column) => pointOf(maze.view, (column + 0.5) / 40, 0.7);
const hitOf = (column) => [11, 5.5 + 7.5 * slope(column, 40)];

/** The six figures, in the order shown, with anything but digits between them. */
function figures({ length, distance, side, cell, textureX, pixels }) {
  const shown = [
    length.toFixed(2),
    distance.toFixed(2),
    side,
    ...cell,
    textureX,
    `${pixels.toFixed(1)}\\s?px`,
  ];
  return new RegExp(`\\D${shown.join("\\D+").replaceAll(".", "\\.")}`);
}

for (const [lang, name] of [
  ["en", "The selected ray"],
  ["ko", "고른 광선"],
]) {
  test(`each figure equals ray(), whatever the settings (${lang})`, async ({ open }) => {
    const maze = await open('pose="6.3,7.6,300" column="0"', { lang });
    for (const settings of [
      { column: 3 },
      { column: 140, fishFix: false },
      { fov: 100, mistakes: "fixed-step" },
    ]) {
      await maze.set(settings);
      await expect(maze.role("group", name)).toContainText(
        figures(await maze.call("ray", await maze.get("column"))),
      );
    }
  });
}

test("the figures keep up with a walk", async ({ open, page }) => {
  const maze = await open(`${SCENE} column="5"`);
  await maze.view.focus();
  await hold(page, "w", () => pollPose(maze, "x").toBeGreaterThan(4));
  await expect(readout(maze)).toContainText(figures(await maze.call("ray", 5)));
});

test("pointing at a column shows its figures without moving the page", async ({ open, page }) => {
  const maze = await open(SCENE);
  const box = await maze.element.boundingBox();
  await page.mouse.move(...(await columnPoint(maze, 31)));
  await expect(maze.element.getByText(/^Ray 31/)).toHaveText(figures(await maze.call("ray", 31)));
  expect(await maze.element.boundingBox()).toEqual(box);
  await page.mouse.move(0, 0);
  await expect(maze.element.getByText(/^Ray 31/)).toBeHidden();
});

test("walking by keyboard clears the figures under a resting mouse", async ({ open, page }) => {
  const maze = await open(SCENE);
  await maze.view.focus();
  await page.mouse.move(...(await columnPoint(maze, 31)));
  await expect(maze.element.getByText(/^Ray 31/)).toBeVisible();
  await page.keyboard.press("w");
  await expect(maze.element.getByText(/^Ray 31/)).toBeHidden();
});

test("pointing at a ray of the map selects it, unless one is pinned", async ({ open, page }) => {
  const maze = await open(`${SCENE} panels="view top projection"`);
  const [map, slider] = [await survey(maze, topMap(maze)), maze.role("slider", "Selected ray")];
  await page.mouse.move(...map.point(10.5, 5.5 + 7 * slope(8, 40)));
  await expect(slider).toHaveValue("8");
  await maze.set({ column: 30 });
  await page.mouse.move(...(await columnPoint(maze, 2)));
  await maze.frames();
  await expect(slider).toHaveValue("30");
});

test("the same ray lights up in every panel", async ({ open, page }) => {
  const labels = await recordLabels(page);
  const maze = await open(`${SCENE} column="33" panels="view top trace projection" layers="" mini="false"`);
  const [map, ray] = [await survey(maze, topMap(maze)), await maze.call("ray", 33)];
  const view = await maze.screenshot();
  const bar = extent(view, CHOSEN);
  expectWithin(bar.x, (33.5 / 40) * view.width, 2);
  expectWithin(bar.height, ray.height * view.height, 6);
  expect((await overlay(maze, topMap(maze))).at(...map.pixel(...hitOf(33)))).toEqual(CHOSEN);
  await expect(maze.role("slider", "Step")).toHaveAttribute("max", String(ray.steps.length));
  expect(await labels(maze.role("img", /^The right triangle/))).toContain(
    `ray length ${ray.length.toFixed(2)}`,
  );
});

for (const { name, device, press } of POINTERS) {
  test.describe(name, () => {
    test.use(device);

    test("pressing a column pins it, and pressing again lets go", async ({ open, page }) => {
      const maze = await open(`${SCENE} panels="view top"`);
      await press(page, await columnPoint(maze, 12));
      await poll(maze, "column").toBe(12);
      await expect(readout(maze)).toBeVisible();
      await press(page, await columnPoint(maze, 12));
      await poll(maze, "column").toBeNull();
    });

    test("pressing the wall at a ray's end pins that ray", async ({ open, page }) => {
      const maze = await open(`${SCENE} panels="view top"`);
      const map = await survey(maze, topMap(maze));
      await press(page, map.point(11.5, 5.5 + 8 * slope(27, 40)));
      await poll(maze, "column").toBe(27);
    });
  });
}

test("the keyboard picks a ray, stops at the edges, and lets go", async ({ open }) => {
  const maze = await open(SCENE);
  const presses = [
    ["]", 20],
    ["]", 21],
    ["[", 20],
    ["Shift+BracketRight", 30],
    ["Shift+BracketRight", 39],
  ];
  for (const [key, column] of presses) {
    await maze.view.press(key);
    expect(await maze.get("column")).toBe(column);
  }
  await expect(speech(maze)).toHaveText(figures(await maze.call("ray", 39)));
  await maze.role("slider", "Selected ray").press("Home");
  expect(await maze.get("column")).toBe(0);
  await maze.view.press("Escape");
  expect(await maze.get("column")).toBeNull();
});

test("a pinned ray stays in range when there are fewer rays", async ({ open }) => {
  const maze = await open(`${SCENE} column="39"`);
  await maze.set({ rays: 8 });
  await expect(readout(maze)).toContainText(figures(await maze.call("ray", 7)));
});

test("all rays are copied as a table that equals ray()", async ({ open, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const maze = await open('pose="6.3,7.6,300" rays="20" column="0"');
  await maze.role("button", "Copy all rays as a table").click();
  await expect(readout(maze).getByRole("status")).toHaveText("Copied.");
  const text = await page.evaluate(() => navigator.clipboard.readText());
  const [heading, ...rows] = text
    .trim()
    .split("\n")
    .map((line) => line.split("\t"));
  const table = rows.map((row) =>
    Object.fromEntries(heading.map((name, i) => [name.split(" ")[0], about(Number(row[i]), 5)])),
  );
  const rays = (await allRays(maze, 20)).map((ray, column) => {
    const {
      cell: [cellX, cellY],
      point: [pointX, pointY],
    } = ray;
    return { ...ray, height: ray.pixels, column, cellX, cellY, pointX, pointY };
  });
  expect(heading).toHaveLength(12);
  expect(heading).toEqual(expect.arrayContaining(["angle (deg)", "distance (cells)", "height (px)"]));
  expect(rays).toMatchObject(table);
});
