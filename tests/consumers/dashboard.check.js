// examples/dashboard, whose own signals drive <RaycastCanvas> both ways.

import { join } from "node:path";
import { Student, WORKINGS } from "../classroom/pages.js";
import { countResources, expectDrawn, resources } from "../embedding/support.js";
import { axeViolations, expect, Maze, PHONE } from "../support/maze.js";
import { CHECKOUT, run, test } from "./support.js";

const EXAMPLE = join(CHECKOUT, "examples/dashboard");
const mazeOf = (page) => new Maze(page.locator(".raycast-maze"));
const figure = (page, name) => page.locator(`dt:text-is("${name}") + dd`);
const openTab = (page, name) => page.getByRole("tab", { name }).click();

test.beforeAll(() => run(CHECKOUT, "trunk", "build", "--locked", "--config", "examples/dashboard"));

test.beforeEach(async ({ page, visit }) => {
  await page.addInitScript(countResources);
  await visit(join(EXAMPLE, "dist"));
  await page.getByRole("button", { name: "English" }).click();
  await expectDrawn(mazeOf(page));
});

test("the dashboard's controls change the picture", async ({ page }) => {
  const maze = mazeOf(page);
  for (const change of [
    () => page.getByRole("slider", { name: "Field of view" }).fill("105"),
    () => page.getByRole("slider", { name: "Rays" }).fill("20"),
    () => page.getByRole("checkbox", { name: "Fisheye correction" }).uncheck(),
  ]) {
    const before = await maze.pixels();
    await change();
    await expect.poll(async () => (await maze.pixels()).data.equals(before.data)).toBe(false);
  }
  await expect(page.getByRole("heading", { name: "This week" })).toContainText("3 / 7");
});

test("walking and picking a ray write the dashboard's signals", async ({ page }) => {
  const [maze, tour] = [mazeOf(page), page.getByRole("checkbox", { name: "Tour" })];
  await tour.check();
  await expect(figure(page, "Position")).not.toHaveText("2.5, 7.5");
  await maze.view.press("KeyW");
  await expect(tour).not.toBeChecked();
  await page.getByRole("button", { name: "Back to the start" }).click();
  await expect(figure(page, "Position")).toHaveText("2.5, 7.5");
  await expect(figure(page, "Heading")).toHaveText("345°");
  await maze.view.focus();
  await maze.view.click();
  await expect(figure(page, "Picked ray")).toHaveText(/^(79|80)$/);
});

test("a remounted maze carries on where it was", async ({ page }) => {
  const maze = mazeOf(page);
  await page.getByRole("slider", { name: "Field of view" }).fill("90");
  const { x, y } = await maze.view.boundingBox();
  await page.mouse.move(x + 200, y + 200);
  await page.mouse.down();
  await page.mouse.move(x + 400, y + 200);
  await page.mouse.up();
  await expect(figure(page, "Heading")).not.toHaveText("345°");
  await maze.frames();
  const before = await maze.pixels();
  await openTab(page, "Key ideas");
  await expect(maze.element).toHaveCount(0);
  await expect(page.getByText("plane = tan(90° ÷ 2) = 1.00")).toBeVisible();
  await expect(page.getByText("focal = (160 ÷ 2) ÷ 1.00 = 80")).toBeVisible();
  await openTab(page, "Lab");
  await expect.poll(async () => (await maze.pixels()).data.equals(before.data)).toBe(true);
});

test("the handle loads a map, and keeps, restores and resets the scene", async ({ page }) => {
  const press = (name) => page.getByRole("button", { name }).click();
  const fov = page.getByRole("slider", { name: "Field of view" });
  await press("Visit the house");
  await expect(figure(page, "Heading")).toHaveText("0°");
  await fov.fill("90");
  await press("Keep this scene");
  await press("Back to the start");
  await expect(figure(page, "Position")).toHaveText("2.5, 7.5");
  await expect(fov).toHaveValue("66");
  await press("Back to the kept scene");
  await expect(figure(page, "Heading")).toHaveText("0°");
  await expect(fov).toHaveValue("90");
});

test("the dashboard hears of a door, of steps and of guesses", async ({ page }) => {
  const [maze, done] = [mazeOf(page), page.locator(".progress .done")];
  await page.getByRole("button", { name: "Visit the house" }).click();
  await maze.view.press("Space");
  await expect(page.getByText("The door at (5, 5)")).toBeVisible();
  await expect(done).toContainText(["Open a door"]);
  await openTab(page, "Trace");
  await maze.role("checkbox", "Guess the next cell").check();
  for (const axis of ["x", "y", "x"]) await maze.role("button", new RegExp(`^Step in ${axis}`)).click();
  await expect(page.getByText("Step 3 of 8")).toBeVisible();
  await expect(done).toContainText(["Open a door", "three times"]);
});

test("typed lists choose the panels and the mistakes", async ({ page }) => {
  const maze = mazeOf(page);
  await openTab(page, "Trace");
  await expect(maze.role("group", "DDA trace")).toBeVisible();
  await expectDrawn(maze);
  const before = await maze.pixels();
  await page.getByRole("checkbox", { name: "Draw by small steps" }).check();
  await expect.poll(async () => (await maze.pixels()).data.equals(before.data)).toBe(false);
});

test("leaving the lab releases the maze, even in mid-tour", async ({ page }) => {
  await page.getByRole("checkbox", { name: "Tour" }).check();
  for (let round = 0; round < 5; round++) {
    await openTab(page, "Lab");
    await expect.poll(async () => (await resources(page)).frames).toBe(1);
    await openTab(page, "Key ideas");
    await expect.poll(() => resources(page)).toEqual({ frames: 0, timers: 0, listeners: 0, observers: 0 });
  }
});

test("the assignment's real progress counts towards the week", async ({ page }) => {
  await page.getByRole("tab", { name: "Lab" }).press("ArrowLeft");
  const student = new Student(page.frameLocator("iframe"));
  await student.signIn("Ana");
  await student.work(WORKINGS.focal);
  await expect(page.getByText("Assignment: 1 / 8 · 13%")).toBeVisible();
  await openTab(page, "Lab");
  await openTab(page, "Assignment");
  await student.signIn("Ana");
  for (let task = 2; task <= 8; task++) {
    await student.open(task);
    await student.press("Hint (costs a try)");
    await student.press("Give up and see the answer");
  }
  await expect(page.getByText("Assignment: 8 / 8 · 13%")).toBeVisible();
  await expect(page.locator(".progress .done")).toContainText(["Finish the assignment"]);
});

test("the maze follows the page's language and theme, and axe finds nothing", async ({ page }) => {
  const widget = page.locator("[part=widget]");
  await expect(widget).toHaveAttribute("lang", "en");
  expect(await axeViolations(page)).toEqual([]);
  await page.getByRole("button", { name: "Dark" }).click();
  await page.getByRole("button", { name: "한국어" }).click();
  await expect(widget).toHaveAttribute("lang", "ko");
  await expect(widget).toHaveCSS("color-scheme", "dark");
  for (const name of ["실습", "광선 따라가기", "핵심 정리"]) {
    await openTab(page, name);
    expect(await axeViolations(page)).toEqual([]);
  }
});

test.describe("on a phone", () => {
  test.use(PHONE);
  test("it fits the screen, and the maze's own buttons steer", async ({ page }) => {
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);
    await mazeOf(page)
      .role("button", /turn right/i)
      .press("Enter");
    await expect(figure(page, "Heading")).not.toHaveText("345°");
  });
});
