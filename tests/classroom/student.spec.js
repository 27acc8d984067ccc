// What a student does with each kind of task.

import { Student, WORKINGS } from "./pages.js";
import { axeViolations, expect, Maze, PHONE, test } from "./support.js";

async function begin(page, site, lesson, task, name = "12 Alex Kim") {
  const student = new Student(page);
  await page.goto(`${site.base}assignment.html#assignment=${lesson}`);
  await student.signIn(name);
  await student.open(task);
  return student;
}

test("a slip gets feedback, then a hint, then the worked answer", async ({ page, site }) => {
  const student = await begin(page, site, 2, 6);
  const [angle, length] = await student.numbers();
  await student.type("3 × cos 30");
  await expect(page.getByRole("alert").filter({ hasText: "one number" })).toBeVisible();
  await student.type(`${length} cells`.replace(".", ","));
  await expect(student.feedback).toHaveText(/^Try 1 is not right\. You used the slanting length.*ahead\.$/);
  await student.field.press("Enter");
  await expect(page.getByText("It has cost no try")).toBeVisible();
  await student.type((length * Math.cos(angle)).toFixed(2));
  await expect(student.feedback).toHaveText(/taken for radians.*Hint perpendicular distance = /);
  expect(await axeViolations(page)).toEqual([]);
  await student.type("９９");
  const right = Number(WORKINGS.perpendicular([angle, length]).toFixed(2));
  await expect(student.feedback).toContainText(`Worked answer ${length} × cos ${angle}° ≈ ${right} cells`);
  await expect(page.getByRole("button", { name: "Next" })).toBeFocused();
});

test("work lasts through a reload and a second tab, apart for each student", async ({
  page,
  context,
  site,
}) => {
  const student = await begin(page, site, 2, 1);
  const own = await student.numbers();
  const tab = await begin(await context.newPage(), site, 2, 6);
  await tab.work(WORKINGS.perpendicular);
  await student.work(WORKINGS.focal);
  await page.reload();
  await expect(page.getByText("6 / 24 points")).toBeVisible();
  await expect(page.locator(".task h2")).toHaveText("2. Bar height");

  await student.press("Switch student");
  await student.signIn("13 Bo");
  await expect(page.getByText("0 / 24 points")).toBeVisible();
  expect(await student.numbers()).not.toEqual(own);
  await student.press("Switch student");
  await student.signIn("12alex kim");
  await expect(page.getByText("6 / 24 points")).toBeVisible();
  await student.press("Erase my answers");
  await student.press("Erase them for good");
  await student.signIn("12 Alex Kim");
  await expect(page.getByText("0 / 24 points")).toBeVisible();
});

test("the next student in a tab is asked for their name", async ({ page, site }) => {
  const student = await begin(page, site, 2, 1);
  await page.reload();
  await expect(page.getByText("12 Alex Kim")).toBeVisible();
  await page.goto(`${site.base}assignment.html#assignment=3`);
  await student.signIn("13 Bo");
  await page.goto(`${site.base}teacher.html`);
  await page.goto(`${site.base}assignment.html#assignment=3`);
  await student.signIn("14 Cy");
  await expect(page.getByText("14 Cy")).toBeVisible();
});

test("a page that has missed another's answers takes them in", async ({ page, context, site }) => {
  // As a page in the browser's cache does.
  await page.addInitScript(() => addEventListener("storage", (event) => event.stopImmediatePropagation()));
  const [stale, tab] = [await begin(page, site, 2, 1), await begin(await context.newPage(), site, 2, 6)];
  const stored = (it) => it.evaluate(() => JSON.stringify(Object.values(localStorage).sort()));
  const arrival = async () => expect.poll(() => stored(page)).toBe(await stored(tab.page));
  await tab.work(WORKINGS.perpendicular);
  await expect(tab.feedback).toContainText("Right!");
  await arrival();
  await stale.work(WORKINGS.focal);
  for (const it of [page, tab.page]) await expect(it.getByText("6 / 24 points")).toBeVisible();

  await tab.open(2);
  await tab.press("Hint (costs a try)");
  await tab.press("Give up and see the answer");
  await expect(tab.feedback).toContainText("Worked answer");
  await arrival();
  await page.evaluate(() => dispatchEvent(new PageTransitionEvent("pageshow", { persisted: true })));
  await expect(page.getByRole("button", { name: "Task 2, missed" })).toBeVisible();
});

test("walking makes a bar as tall as is asked", async ({ page, site }) => {
  const student = await begin(page, site, 2, 3);
  const [focal, pixels] = await student.numbers();
  await student.press("Check");
  await expect(student.feedback).toContainText(/too far|factor of two/);
  const { view } = new Maze(page.locator(".raycast-maze"));
  await expect(async () => {
    const [distance] = await student.numbers(page.locator(".tape"));
    const gap = distance - focal / pixels;
    if (Math.abs(gap) > 0.08) await view.press(gap > 0 ? "KeyW" : "KeyS", { delay: Math.abs(gap) * 1000 });
    expect(Math.abs(gap)).toBeLessThanOrEqual(0.08);
  }).toPass({ intervals: [400] });
  await student.press("Check");
  await expect(student.feedback).toContainText("Right! +2");
});

test("walking to the exit is its own answer", async ({ page, site }) => {
  // This student's exit is at the end of the corridor that they face.
  const student = await begin(page, site, 1, 8, "48");
  await expect(page.getByRole("button", { name: "Check" })).toBeHidden();
  await new Maze(page.locator(".raycast-maze")).view.focus();
  await page.keyboard.down("KeyW");
  await expect(student.feedback).toContainText("Right! +3", { timeout: 45_000 });
  await page.keyboard.up("KeyW");
  await expect(page.getByRole("button", { name: "Next" })).toBeFocused();
});

test("a damaged link says so, and offers the ready assignments", async ({ page, site }) => {
  await page.goto(`${site.base}assignment.html#assignment=eNqrVipLLSrO`);
  await expect(page.getByRole("alert")).toContainText("cut short or damaged");
  await page.getByRole("link", { name: "Lesson 3" }).click();
  await expect(page.getByRole("heading", { level: 1 })).toContainText("Lesson 3");
});

test.describe("on a phone", () => {
  test.use({ ...PHONE, deviceScaleFactor: 1, colorScheme: "dark" });

  test("a ray's cells are tapped on its map", async ({ page, site }) => {
    const student = await begin(page, site, 1, 7);
    const [x, y, rayX, rayY] = await student.numbers();
    const square = (far) =>
      page.locator(`.grid rect[x="${Math.floor(x + rayX * far)}"][y="${Math.floor(y + rayY * far)}"]`);
    // A tap takes back the same tap.
    for (let count = 0; count < 2; count++) await square(-1.5).tap();
    let [far, last] = [0, square(0)];
    while (!(await last.getAttribute("class"))?.includes("wall")) {
      while (String(square(far)) === String(last)) far += 0.01;
      await (last = square(far)).tap();
    }
    await student.press("Check");
    await expect(student.feedback).toContainText("Right! +3");
  });

  test("each kind of figure fits, and passes axe", async ({ page, site }) => {
    const student = await begin(page, site, 1, 1);
    for (const task of [1, 3, 5, 6, 8]) {
      await student.open(task);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);
      expect(await axeViolations(page), `task ${task}`).toEqual([]);
    }
  });
});
